import type { Position } from '../reading.js';
import { hasSquareCount, toSquare } from '../table.js';
import { ensureNoBlanksHidden } from '../text/doubts.js';
import { isSpacer, scoreAround, type Line } from '../text/lines.js';

/** Reads a cell a line, as in the console game's `archive.txt`. A word among them is a faulty cell. */
export function readList(lines: readonly Line[]): Position | null {
  const count = (kind: Line['kind']): number => lines.filter((line) => line.kind === kind).length;
  if (count('single') <= 2 * (count('row') + count('doubtful'))) return null;
  const holdsCells = lines.map(({ kind }) => kind === 'single' || kind === 'row');
  const list = lines.slice(holdsCells.indexOf(true), holdsCells.lastIndexOf(true) + 1);
  const cells = list.flatMap((line) => (isSpacer(line) ? [] : line.cells.filter(Boolean)));
  const column = cells.map((cell) => [cell]);
  ensureNoBlanksHidden(list, column);
  // A `2048` set apart at the top is a title, if it is one cell too many.
  const isTitled = cells[0] === '2048' && list.findIndex(isSpacer) === 1 && !hasSquareCount(cells);
  return { table: toSquare(isTitled ? cells.slice(1) : cells), score: scoreAround(lines) };
}
