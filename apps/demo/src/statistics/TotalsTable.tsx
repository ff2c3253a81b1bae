import type { ReactElement } from 'react';
import { formatNumber, useWords } from '../language/words.js';
import { words as playWords } from '../play/words.js';
import { nameOf } from '../settings/settings.js';
import type { Totals } from './statistics.js';
import { words } from './words.js';

export function TotalsTable({ totals }: { totals: readonly Totals[] }): ReactElement {
  const say = { ...useWords(playWords), ...useWords(words) };
  return (
    <table className="totals">
      <thead>
        <tr>
          {[say.board, say.games, say.wins, say.bestScore, say.bestTile].map((heading) => (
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
              {row.rows}×{row.cols} <span className="note">{say.presets[row.preset]}</span>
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
