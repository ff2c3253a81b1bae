import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import type { ArchivedGame } from '../games/archive/archived-game.js';
import type { Figure, Standing } from '../games/archive/lists.js';
import type { Records } from '../games/archive/queries.js';
import { MODES, type Mode } from '../games/modes.js';
import { formatNumber, formatTime } from '../ui/language/format.js';
import './tables.css';

const FORMATS: Record<Figure, (value: number) => string> = {
  score: formatNumber,
  tile: String,
  ms: (ms) => formatTime(ms, { tenths: true }),
};

interface RecordsTableProps {
  mode: Mode;
  records: Records | undefined;
  /** The best score, where the game on the board may have passed the archive's. */
  score?: number;
  /** Makes a record lead to its game. */
  link?: (text: string, holder: ArchivedGame) => ReactNode;
}

/** The records of all games, beside those of the games with no undo. A contest has no undo. */
export function RecordsTable({
  mode,
  records,
  score,
  link,
}: RecordsTableProps): ReactElement | null {
  const { t } = useLingui();
  const titles = { score: t`Score`, tile: t`Tile`, ms: t`Time` };
  const { sprint, contest } = MODES[mode];
  const figures = sprint ? (['ms', 'tile'] as const) : (['score', 'tile'] as const);
  if (!figures.some((figure) => records?.result[figure])) return null;

  function show(standing: Standing, figure: Figure): ReactNode {
    const holder = records?.[standing][figure];
    const live = standing === 'result' && figure === 'score' ? score : undefined;
    const value = live ?? holder?.[standing]?.[figure];
    if (!value) return '–';
    const text = FORMATS[figure](value);
    return link && holder ? link(text, holder) : text;
  }

  return (
    <table className="figures records">
      <thead>
        <tr>
          <th scope="col">{t`Records`}</th>
          <th scope="col">{t`All games`}</th>
          {!contest && <th scope="col">{t`No undo`}</th>}
        </tr>
      </thead>
      <tbody>
        {figures.map((figure) => (
          <tr key={figure}>
            <th scope="row">{titles[figure]}</th>
            <td>{show('result', figure)}</td>
            {!contest && <td>{show('withoutUndo', figure)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
