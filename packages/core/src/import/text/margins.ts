import type { Table } from '../reading.js';
import { isEven, isSquare, isUsual, usualLength } from '../table.js';
import { valueOf } from './cell.js';

export function isBlank(cells: readonly string[]): boolean {
  return !cells.some(Boolean);
}

/** How many empty cells are spelt out, as `0` or `.`, and not left blank. */
export function countMarks(table: Table): number {
  return table.flat().filter((cell) => cell && valueOf(cell) === 0).length;
}

/** Whether cells count up from 0 or 1. Such a count holds a 1, so it is never a row of tiles. */
function isCount(cells: readonly string[]): boolean {
  const first = cells[0] === '0' ? 0 : 1;
  return cells.length > 1 && cells.every((cell, index) => cell === String(first + index));
}

/** Drops a Markdown table's blank header, and a rule as short as `|-|-|`, to leave a square. */
export function withoutHeader(table: Table, hasLongRule: boolean): Table {
  const isDashes = (row: readonly string[]) =>
    row.filter(Boolean).length > 1 && row.every((cell) => /^:?-{0,2}:?$/.test(cell));
  const [top = [], second = [], ...rest] = table;
  const hasShortRule = !hasLongRule && isDashes(second);
  const body = hasShortRule ? rest : [second, ...rest];
  const isUnderNames = isDashes(top) && !body.join().includes('-');
  const isHeader = isUnderNames || ((hasLongRule || hasShortRule) && isBlank(top));
  return [table, [top, ...body], isHeader ? body : []].find(isSquare) ?? table;
}

/** Drops the row and column numbers that a data frame prints around a square. */
export function withoutNumbering(table: Table): Table {
  const body = isCount(table[0]?.filter(Boolean) ?? []) ? table.slice(1) : table;
  const inner = isCount(body.map(([first = '']) => first)) ? body.map((row) => row.slice(1)) : body;
  return isSquare(inner) ? inner : table;
}

function transpose(table: Table): Table {
  return (table[0] ?? []).map((_, col) => table.map((row) => row[col] ?? ''));
}

/**
 * Drops the blank rows at the top or bottom that keep a tall table from being square. Null if the
 * square could begin at several rows, unless `preferEnd` lets it begin at the first.
 */
function squared(table: Table, preferEnd: boolean): Table | null {
  const side = usualLength(table);
  const isFilled = table.map((row) => !isBlank(row));
  // The highest and the lowest row at which a square that holds every tile could begin.
  const highest = Math.max(0, isFilled.lastIndexOf(true) + 1 - side);
  const lowest = Math.min(isFilled.indexOf(true), table.length - side);
  if (highest < lowest && !(preferEnd && highest === 0)) return null;
  return highest > lowest ? table : table.slice(highest, highest + side);
}

/** Drops the separator that ends some rows and not others, unless one lost separator explains it. */
function evened(table: Table): Table {
  const closed = table.map((row) => (row.at(-1) === '' ? row.slice(0, -1) : row));
  if (isEven(table) || !isEven(closed)) return table;
  const mayBeSlip = table.filter((row) => row.at(-1)).length < 2 && closed.flat().includes('');
  return isSquare(closed) || !mayBeSlip ? closed : table;
}

/** Drops blank edges if empty cells are spelt out, or to leave a square. Null if several would do. */
export function withoutSpareCells(padded: Table, isDrawn: boolean): Table | null {
  const table = isDrawn ? padded : evened(padded);
  if (table.length < 2 || !isEven(table)) return table;
  const filledRows = (rows: Table): Table => rows.filter((row) => !isBlank(row));
  const filled = transpose(filledRows(transpose(filledRows(table))));
  const [blanks, marks] = [filled.flat().filter((cell) => !cell).length, countMarks(filled)];
  const isFixed = isDrawn || isSquare(table);
  // One blank or one mark among 16 cells may be a typo.
  if (filled.flat().length === 16 && blanks < 2 && (marks > 0 || !isFixed)) return filled;
  const isSpeltOut = blanks === 0 && marks > (isUsual(table) ? 1 : 0);
  if (isSpeltOut && (isSquare(filled) || !isSquare(table))) return filled;
  if (isFixed) return table;
  if (table.length > usualLength(table)) return squared(table, false);
  // A separator after each row is common, and one before each row is not.
  const columns = squared(transpose(table), true);
  return columns && transpose(columns);
}
