import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { nameOf, PRESET_TITLES } from '../../shared/games/modes.js';
import { formatNumber } from '../../shared/language/language.js';
import type { Totals } from '../../shared/statistics/statistics.js';

export function TotalsTable({ totals }: { totals: readonly Totals[] }): ReactElement {
  const { t } = useLingui();
  return (
    <table className="totals">
      <thead>
        <tr>
          {[t`Board`, t`Games`, t`Wins`, t`Best score`, t`Best tile`].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {totals.map((row) => (
          <tr key={nameOf(row)}>
            <th scope="row">
              {row.rows}×{row.cols} <span className="note">{t(PRESET_TITLES[row.preset])}</span>
            </th>
            <td>{formatNumber(row.games)}</td>
            <td>{formatNumber(row.wins)}</td>
            <td>{formatNumber(row.bestScore)}</td>
            <td>{row.bestTile}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
