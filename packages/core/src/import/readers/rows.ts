import type { Position } from '../reading.js';
import { hasSquareCount, toSquare } from '../table.js';
import { ensureNoHiddenBlanks } from '../text/hidden-blanks.js';
import { findBoard } from '../text/find-board.js';
import { hasBorders, tableOf } from '../text/grid.js';
import type { Line } from '../text/classify.js';
import { scoreAround } from '../text/lines.js';
import { ensureNoLostRow } from '../text/lost-rows.js';

/** Reads a row a line, bare or in a drawn grid. A lone row or column is a list of all the cells. */
export function readRows(lines: readonly Line[]): Position | null {
  const page = findBoard(lines);
  if (!page) return null;
  const { board } = page;
  const table = tableOf(board);
  ensureNoHiddenBlanks(board);
  ensureNoLostRow(page, table);
  const score = scoreAround(lines);
  // Four cells between borders are the top of a cut-off grid, and not a list of a 2×2 board.
  const isOneLine = table.length === 1 && !(hasBorders(board) && table[0]?.length === 4);
  if (!isOneLine && table.some(({ length }) => length !== 1)) return { table, score };
  const cells = table.flat();
  const hasLastSeparator = cells.at(-1) === '' && !hasSquareCount(cells);
  return { table: toSquare(hasLastSeparator ? cells.slice(0, -1) : cells), score };
}
