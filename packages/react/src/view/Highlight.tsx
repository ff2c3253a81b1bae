import type { Rules } from '@2048/core';
import type { ReactElement } from 'react';
import { coordinates } from '../motion/scene.js';

interface HighlightProps {
  cells: readonly number[];
  rules: Rules;
}

/** Rings cells in two colours, so that one of them shows against any tile. */
export function Highlight({ cells, rules: { rows, cols } }: HighlightProps): ReactElement {
  const onBoard = [...new Set(cells)].filter((cell) => cell >= 0 && cell < rows * cols);
  return (
    <div className="g2048-grid g2048-highlight">
      <svg viewBox={`0 0 ${cols} ${rows}`} aria-hidden>
        {onBoard.map((cell) => {
          const [row, col] = coordinates(cell, cols);
          return (
            <g key={cell} data-part="highlight" data-row={row} data-col={col}>
              <rect x={col + 0.07} y={row + 0.07} width={0.86} height={0.86} rx={0.06} />
              <rect x={col + 0.02} y={row + 0.02} width={0.96} height={0.96} rx={0.11} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}
