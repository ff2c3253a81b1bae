import type { Position } from '../reading.js';
import { Refused } from '../refusals.js';
import { hasSquareCount, toSquare } from '../table.js';
import { ensureNoDoubt } from '../text/doubts.js';
import { findBoard } from '../text/find-board.js';
import { gridOf } from '../text/grid.js';
import { isSpacer, scoreAround, type Line } from '../text/lines.js';
import { withoutSpareCells } from '../text/margins.js';

/** The cells of a list. One too many may be a last separator, or a `2048` set apart as a title. */
function listOf(cells: readonly string[], board: readonly Line[]): readonly string[] {
  if (hasSquareCount(cells)) return cells;
  if (cells.at(-1) === '') return cells.slice(0, -1);
  const [first, second] = board.slice(board.findIndex((line) => !isSpacer(line)));
  return first?.text.trim() === '2048' && second && isSpacer(second) ? cells.slice(1) : cells;
}

/** Reads a row a line, bare or in a drawn grid. A lone row or column is a list of all the cells. */
export function readRows(lines: readonly Line[]): Position | null {
  const board = findBoard(lines);
  const [cells, isDrawn] = gridOf(board);
  const table = withoutSpareCells(cells, isDrawn);
  if (!table) throw new Refused('unclear-edges');
  if (table.length === 0) return null;
  ensureNoDoubt(board, table);
  // Four cells between borders are the top of a cut-off grid, and not a list of a 2×2 board.
  const isOneLine = table.length === 1 && !(isDrawn && table[0]?.length === 4);
  // A column is still a list where a lost line break has put two cells on a few of its lines.
  const isList = isOneLine || table.flat().length * 8 <= table.length * 9;
  const score = scoreAround(lines);
  return { table: isList ? toSquare(listOf(table.flat(), board)) : table, score };
}
