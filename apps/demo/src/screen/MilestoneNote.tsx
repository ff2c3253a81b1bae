import { useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { recordsIn, splitsOf } from '../games/archive/queries.js';
import { MODES, type Category } from '../games/modes.js';
import { Icon } from '../ui/controls/Icon.js';
import { formatGap, formatTime } from '../ui/language/format.js';
import { useArchive } from '../ui/use-archive.js';

interface MilestoneNoteProps {
  tile: number;
  category: Category | undefined;
}

/** Greets a milestone tile. In a timed game, it gives its time against the player's best. */
export default function MilestoneNote({ tile, category }: MilestoneNoteProps): ReactElement {
  const { t } = useLingui();
  const timed = category && MODES[category.mode].timed;
  const id = useGame(({ record }) => record.id);
  const holder = useArchive(recordsIn, category)?.result.tile;
  const splits = useArchive(splitsOf, category && { id, category, tiles: [tile] });
  const [ms, bestMs] = timed ? [splits?.own[tile], splits?.best[tile]] : [];

  function greeting(): string {
    if (holder?.id === id && splits && !(tile in splits.best)) return t`Your first ${tile}!`;
    return ms === undefined ? t`You made ${tile}!` : t`${tile} in ${{ time: formatTime(ms) }}`;
  }

  return (
    <span className="starred">
      <Icon name="star" />
      <span>{greeting()}</span>
      {ms !== undefined && bestMs !== undefined && (
        <span className="note">{formatGap(ms - bestMs)}</span>
      )}
    </span>
  );
}
