import { useGame } from '@2048/react';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../controls/Button.js';
import { CopyButton } from '../controls/CopyButton.js';
import { formatNumber, useWords } from '../language/words.js';
import { siteAddress } from '../navigation/address.js';
import { Keepsakes } from '../play/Ending.js';
import { largestTile } from '../play/largest-tile.js';
import { formatResult } from './result.js';
import { words } from './words.js';

/** The result, in place of the game's own overlay: a daily game has no second try. */
export function DailyEnding({ streak }: { streak: number }): ReactElement {
  const say = useWords(words);
  const { game, keepPlaying } = useGame((state) => state);
  const won = game.status === 'won';
  const summary = say.summary(formatNumber(game.state.score), largestTile(game.state));
  const result = formatResult(game, `${summary} · ${say.streak} ${streak}`, siteAddress());
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [won]);

  return (
    <div className="daily-ending" data-part="overlay">
      <h2 ref={heading} tabIndex={-1}>
        {won ? say.won : say.over}
      </h2>
      <p>{summary}</p>
      <div className="row">
        {won && (
          <Button look="primary" onClick={keepPlaying}>
            {say.keepPlaying}
          </Button>
        )}
        <CopyButton look={won ? 'quiet' : 'primary'} text={result}>
          {say.copy}
        </CopyButton>
        {!won && <Keepsakes />}
      </div>
    </div>
  );
}
