import { useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { Icon } from '../ui/controls/Icon.js';
import { categoryName, type Category } from '../games/modes.js';
import { formatGap, formatTime } from '../ui/language/format.js';
import { useSettings } from '../ui/settings.js';
import { useTotals } from '../games/statistics/counting.js';
import { splitsOf, storedSplits } from '../games/statistics/splits.js';
import { useStored } from '../ui/storage/stored.js';
import './confetti.css';

interface MilestoneNoteProps {
  tile: number;
  category: Category | undefined;
}

/** Greets a milestone tile, with its time against the player's best. */
export function MilestoneNote({ tile, category }: MilestoneNoteProps): ReactElement {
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

const PIECES = 60;

/** A burst from the tile that has just been made. Play goes on beneath it. */
export function Confetti({ tile }: { tile: number }): ReactElement {
  const { cells, rules } = useGame(({ game }) => game.state);
  const [cell] = useState(() =>
    Math.max(
      cells.findIndex((each) => each?.value === tile),
      0,
    ),
  );
  const origin = {
    left: `${(((cell % rules.cols) + 0.5) / rules.cols) * 100}%`,
    top: `${((Math.floor(cell / rules.cols) + 0.5) / rules.rows) * 100}%`,
  };

  return (
    <div className="confetti" aria-hidden>
      {Array.from({ length: PIECES }, (_, piece) => {
        const style: CSSProperties & Record<'--turn' | '--reach', string> = {
          ...origin,
          '--turn': `${piece / PIECES}turn`,
          '--reach': `${22 + ((piece * 3) % 7) * 9}cqw`,
        };
        return <i key={piece} style={style} />;
      })}
    </div>
  );
}
