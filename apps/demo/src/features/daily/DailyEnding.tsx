import { useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { CopyButton } from '../../shared/controls/CopyButton.js';
import { largestTile } from '../../shared/games/facts.js';
import { formatNumber } from '../../shared/language/language.js';
import { siteAddress } from '../../shared/navigation/place.js';
import Summary from '../../shared/screen/Summary.js';
import { formatResult } from './result.js';

/** The summary, with a result to copy in place of Try again: a daily game has no second try. */
export function DailyEnding({ streak }: { streak: number }): ReactElement {
  const { t } = useLingui();
  const game = useGame((state) => state.game);
  const summary = t`Score ${{ score: formatNumber(game.state.score) }} · Best tile ${{ tile: largestTile(game.state) }}`;
  const result = formatResult(game, t`${summary} · Streak ${streak}`, siteAddress());

  return (
    <Summary kind="daily" mode="daily">
      <CopyButton look={game.status === 'won' ? 'plain' : 'primary'} text={result}>
        {t`Copy result`}
      </CopyButton>
    </Summary>
  );
}
