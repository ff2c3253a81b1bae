import type { Position } from '../reading.js';
import { Refused } from '../refusals.js';
import { hasSquareCount, toSquare } from '../table.js';
import { ensureNoBlanksHidden, ensureNoStray } from '../text/doubts.js';
import { findBoard } from '../text/find-board.js';
import { gridOf } from '../text/grid.js';
import { scoreAround, type Line } from '../text/lines.js';
import { withoutSpareCells } from '../text/margins.js';

/** Reads a row a line, bare or in a drawn grid. A lone row or column holds all the cells. */
export function readRows(lines: readonly Line[]): Position | null {
  const board = findBoard(lines);
  const grid = gridOf(board);
  const table = withoutSpareCells(grid);
  if (!table) throw new Refused('unclear-edges');
  if (table.length === 0) return null;
  ensureNoBlanksHidden(board, table);
  ensureNoStray(board, table);

  const score = scoreAround(lines);
  const cells = table.flat();
  // Four cells between borders are the top of a cut-off grid, and not a 2×2 board.
  const isOneRow = table.length === 1 && !(grid.isDrawn && cells.length === 4);
  if (!isOneRow && cells.length !== table.length) return { table, score };
  const hasLastSeparator = cells.at(-1) === '' && !hasSquareCount(cells);
  return { table: toSquare(hasLastSeparator ? cells.slice(0, -1) : cells), score };
}
