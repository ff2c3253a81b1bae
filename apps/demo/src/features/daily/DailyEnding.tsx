import { useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../../shared/controls/Button.js';
import { CopyButton } from '../../shared/controls/CopyButton.js';
import { largestTile } from '../../shared/games/facts.js';
import { formatNumber } from '../../shared/language/language.js';
import { siteAddress } from '../../shared/navigation/place.js';
import { GameActions } from '../../shared/screen/Ending.js';
import { formatResult } from './result.js';

/** The result, in place of the game's own overlay: a daily game has no second try. */
export function DailyEnding({ streak }: { streak: number }): ReactElement {
  const { t } = useLingui();
  const { game, keepPlaying } = useGame((state) => state);
  const won = game.status === 'won';
  const summary = t`Score ${{ score: formatNumber(game.state.score) }} · Best tile ${{ tile: largestTile(game.state) }}`;
  const result = formatResult(game, t`${summary} · Streak ${streak}`, siteAddress());
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [won]);

  return (
    <div className="daily-ending" data-part="overlay">
      <h2 ref={heading} tabIndex={-1}>
        {won ? t`You win!` : t`Well played`}
      </h2>
      <p>{summary}</p>
      <div className="row">
        {won && (
          <Button look="primary" onClick={keepPlaying}>
            {t`Keep playing`}
          </Button>
        )}
        <CopyButton look={won ? 'quiet' : 'primary'} text={result}>
          {t`Copy result`}
        </CopyButton>
        {!won && <GameActions />}
      </div>
    </div>
  );
}
