import { MAX_SIDE } from '../../rules/board.js';
import type { Table } from '../reading.js';
import { Refused } from '../refusals.js';
import { isEven, isSquare } from '../table.js';
import { valueOf } from './cell.js';

export function isBlank(cells: readonly string[]): boolean {
  return !cells.some(Boolean);
}

/** Whether cells count up from 0 or 1. Such a count holds a 1, so it is never a row of tiles. */
function isCount(cells: readonly string[]): boolean {
  const first = cells[0] === '0' ? 0 : 1;
  return cells.length > 1 && cells.every((cell, index) => cell === String(first + index));
}

/** Drops the row and column numbers that a data frame prints around a square. */
export function withoutLabels(table: Table): Table {
  const body = isCount(table[0]?.filter(Boolean) ?? []) ? table.slice(1) : table;
  const isIndexed = isCount(body.map(([first = '']) => first));
  const inner = isIndexed ? body.map((row) => row.slice(1)) : body;
  return isSquare(inner) ? inner : table;
}

function transpose(table: Table): Table {
  return (table[0] ?? []).map((_, col) => table.map((row) => row[col] ?? ''));
}

/** Drops the blank rows at the top or bottom that keep a table from being square. */
function squared(table: Table, preferEnd: boolean): Table {
  const side = table[0]?.length ?? 0;
  const excess = table.length - side;
  const above = table.findIndex((row) => !isBlank(row));
  const below = table.length - 1 - table.findLastIndex((row) => !isBlank(row));
  if (above < 0 || above + below < excess) return table;
  if (above + below === excess) return table.slice(above, above + side);
  if (above === 0 || (preferEnd && below >= excess)) return table.slice(0, side);
  if (below === 0) return table.slice(excess);
  throw new Refused('unclear-edges');
}

/** Drops blank rows and columns where every empty cell is spelt out, so that a blank is no cell. */
export function withoutBlanks(table: Table): Table {
  if (table.length < 2 || !isEven(table)) return table;
  const filledRows = (rows: Table): Table => rows.filter((row) => !isBlank(row));
  const filled = transpose(filledRows(transpose(filledRows(table))));
  const cells = filled.flat();
  // A full board has no empty cell to go by, but no board is so long or so regular.
  const isSpaced =
    table.length > MAX_SIDE || (filled.length > 3 && table[0]?.length === 2 * filled.length - 1);
  // One mark may be a slip, and is no reason to cut a square down to a corner.
  const marks = cells.filter((cell) => valueOf(cell) === 0).length;
  const leastMarks = isSquare(table) && filled.length < 4 ? 2 : 1;
  const isSpeltOut = cells.every(Boolean) && (isSpaced || marks >= leastMarks);
  return isSpeltOut && (isSquare(filled) || !isSquare(table)) ? filled : table;
}

/** Drops the blank cells that trailing separators and a spreadsheet's spare cells leave. */
export function withoutPadding(padded: Table): Table {
  const closed = padded.map((row) => (row.at(-1) === '' ? row.slice(0, -1) : row));
  // Only some rows end in a separator, and it is no blank cell.
  const isClosed = !isEven(padded) && (isSquare(closed) || closed.flat().every(Boolean));
  const table = withoutBlanks(isClosed && isEven(closed) ? closed : padded);
  if (table.length < 2 || !isEven(table) || isSquare(table)) return table;
  const isTall = table.length > (table[0]?.length ?? 0);
  // A separator after each row is common, and one before each row is not.
  return isTall ? squared(table, false) : transpose(squared(transpose(table), true));
}
