import { useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Icon } from '../controls/Icon.js';
import { categoryName, type Category } from '../games/modes.js';
import { formatGap, formatTime } from '../language/time.js';
import { useSettings } from '../settings.js';
import { splitsOf, storedSplits } from '../statistics/splits.js';
import { useTotals } from '../statistics/use-totals.js';
import { useStored } from '../storage/stored.js';

interface MilestoneNoteProps {
  tile: number;
  category: Category | undefined;
}

/** Greets a milestone tile, with its time against the player's best. */
export default function MilestoneNote({ tile, category }: MilestoneNoteProps): ReactElement {
  const { t } = useLingui();
  const { clock } = useSettings();
  const seed = useGame(({ game }) => `${game.seed}`);
  const totals = useTotals(category);
  const { own, best } = splitsOf(
    useStored(storedSplits),
    category ? categoryName(category) : '',
    seed,
  );
  const [ms, bestMs] = clock ? [own[tile], best[tile]] : [];
  const isFirst = category && tile > (totals?.best.tile ?? 0) && !(tile in best);

  function greeting(): string {
    if (isFirst) return t`Your first ${tile}!`;
    return ms === undefined ? t`You made ${tile}!` : t`${tile} in ${{ time: formatTime(ms) }}`;
  }

  return (
    <span className="milestone-note">
      <Icon name="star" />
      {greeting()}
      {ms !== undefined && bestMs !== undefined && (
        <span className="note">{formatGap(ms - bestMs)}</span>
      )}
    </span>
  );
}
