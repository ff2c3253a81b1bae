import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { MODES, type Category } from '../games/modes.js';
import { formatNumber, formatTime } from '../ui/language/format.js';
import type { Result, Totals } from '../games/statistics/statistics.js';
import './tables.css';

const FORMATS: Record<keyof Result, (value: number) => string> = {
  score: formatNumber,
  tile: String,
  ms: (ms) => formatTime(ms, { tenths: true }),
};

interface RecordsTableProps {
  mode: Category['mode'];
  totals: Totals | undefined;
}

/** The records of all games, beside those of the games with no undo. */
export function RecordsTable({ mode, totals }: RecordsTableProps): ReactElement {
  const { t } = useLingui();
  const titles = { score: t`Score`, tile: t`Tile`, ms: t`Time` };
  const names = MODES[mode].sprint ? (['ms', 'tile'] as const) : (['score', 'tile'] as const);

  function show(name: keyof Result, best?: Result): string {
    const value = best?.[name];
    return value === undefined ? '–' : FORMATS[name](value);
  }

  return (
    <table className="figures records">
      <thead>
        <tr>
          <th scope="col">{t`Records`}</th>
          <th scope="col">{t`All games`}</th>
          {mode !== 'daily' && <th scope="col">{t`No undo`}</th>}
        </tr>
      </thead>
      <tbody>
        {names.map((name) => (
          <tr key={name}>
            <th scope="row">{titles[name]}</th>
            <td>{show(name, totals?.best)}</td>
            {mode !== 'daily' && <td>{show(name, totals?.withoutUndo)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
