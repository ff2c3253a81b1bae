import type { Table } from '../reading.js';
import { isBlank, isEven, isSquare, isUsual, usualLength } from '../table.js';
import { valueOf } from './cell.js';
import type { Grid } from './grid.js';

function countBlanks(table: Table): number {
  return table.flat().filter((cell) => !cell).length;
}

/** How many empty cells are spelt out, as `0` or `.`, and not left blank. */
function countMarks(table: Table): number {
  return table.flat().filter((cell) => cell && valueOf(cell) === 0).length;
}

function transpose(table: Table): Table {
  return (table[0] ?? []).map((_, col) => table.map((row) => row[col] ?? ''));
}

function withoutBlankRows(table: Table): Table {
  return table.filter((row) => !isBlank(row));
}

/** The square that holds every tile of a tall table. The table if there is none, and null if several. */
function squareIn(table: Table): Table | null {
  const side = usualLength(table);
  const isFilled = table.map((row) => !isBlank(row));
  // The highest and the lowest row at which such a square could begin.
  const highest = Math.max(0, isFilled.lastIndexOf(true) + 1 - side);
  const lowest = Math.min(isFilled.indexOf(true), table.length - side);
  if (highest < lowest) return null;
  return highest > lowest ? table : table.slice(highest, highest + side);
}

/** `squareIn`, for a table of either shape. */
function squared(table: Table): Table | null {
  if (table.length > usualLength(table)) return squareIn(table);
  // A separator after each row is common, and one before each row is not.
  const hasSpareEnds = table.every((row) => isBlank(row.slice(table.length)));
  if (hasSpareEnds) return table.map((row) => row.slice(0, table.length));
  const columns = squareIn(transpose(table));
  return columns && transpose(columns);
}

/** Drops the separator that ends some rows and not others, unless one lost separator explains it. */
function evened(table: Table): Table {
  const closed = table.map((row) => (row.at(-1) === '' ? row.slice(0, -1) : row));
  if (isEven(table) || !isEven(closed)) return table;
  // `2,4,8,` is also a row of four, and its board may have an empty last column.
  const mayEndBlank = countBlanks(closed) > 0 || (isUsual(table) && countMarks(table) < 2);
  const mayBeSlip = mayEndBlank && table.filter((row) => row.at(-1)).length < 2;
  return isSquare(closed) || !mayBeSlip ? closed : table;
}

/** Drops blank edges if empty cells are spelt out, or to leave a square. Null if several would do. */
export function withoutSpareCells(grid: Grid): Table | null {
  const table = grid.isDrawn ? grid.table : evened(grid.table);
  if (table.length < 2 || !isEven(table)) return table;
  const filled = transpose(withoutBlankRows(transpose(withoutBlankRows(table))));
  const [blanks, marks] = [countBlanks(filled), countMarks(filled)];
  const looksWhole = grid.isDrawn || isSquare(table);
  const trimmed = squared(table);

  // A typo that takes one mark from a 4×4 board must not turn its spare cells into empty ones.
  const isSixteen = filled.flat().length === 16 && blanks < 2;
  if (isSixteen && (marks > 0 || !looksWhole)) return filled;
  // Nor must a typo that adds one mark turn its empty cells into spare ones.
  const isSpeltOut = blanks === 0 && marks > (isUsual(trimmed ?? []) ? 1 : 0);
  // A blank row of a square might be one of its rows.
  const mayLoseRow = isSquare(table) && !isSquare(filled) && filled.length < table.length;
  if (isSpeltOut && !mayLoseRow) return filled;
  return looksWhole ? table : trimmed;
}
