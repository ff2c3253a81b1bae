import { MAX_SIDE, MIN_SIDE, type Board } from '../rules/board.js';
import { isNumber, valueOf } from './cell.js';
import { excerpt, Refused } from './refusals.js';

/** Rows of cells as they were written, not yet checked. */
export type Table = readonly (readonly string[])[];

/** What a reader found. */
export interface Reading {
  readonly table: Table;
  readonly score?: number;
  /** The game was saved at its win, before the player chose to play on. */
  readonly paused?: boolean;
}

/** The largest exponent that play on the usual board can reach. */
const MAX_EXPONENT = 17;

export function isSquare(table: Table): boolean {
  return table.length >= MIN_SIDE && table.every((row) => row.length === table.length);
}

export function hasSquareCount(cells: readonly string[]): boolean {
  return cells.length > 1 && Number.isInteger(Math.sqrt(cells.length));
}

/** Cuts a row-by-row list into the rows of a square. */
export function fold(cells: readonly string[]): Table {
  if (!hasSquareCount(cells)) throw new Refused('not-square', { count: cells.length });
  const side = Math.sqrt(cells.length);
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}

/** The length that most rows have. */
function usualLength(table: Table): number {
  const votes = new Map<number, number>();
  for (const { length } of table) votes.set(length, (votes.get(length) ?? 0) + 1);
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

function ensureShape(table: Table): void {
  const rows = table.length;
  const cols = usualLength(table);
  for (const [index, { length }] of table.entries()) {
    if (length === cols) continue;
    throw new Refused('ragged', { row: index + 1, count: length, expected: cols });
  }
  if (Math.min(rows, cols) < MIN_SIDE || Math.max(rows, cols) > MAX_SIDE) {
    throw new Refused('bad-size', { rows, cols });
  }
}

/** One stray number among small tiles is more likely a slip, unless it is a 1. */
function looksLikeExponents(cells: readonly string[]): boolean {
  const strays = cells.filter((cell) => valueOf(cell) === null);
  const isExponent = (cell: string): boolean =>
    isNumber(cell) && Number.isInteger(+cell) && +cell >= 1 && +cell <= MAX_EXPONENT;
  return (
    cells.every((cell) => valueOf(cell) === 0 || isExponent(cell)) &&
    (strays.length > 1 || Number(strays[0]) === 1)
  );
}

/** The board that a table holds. Refuses at the first thing that is wrong, and says where. */
export function boardOf(table: Table): Board {
  ensureShape(table);
  const board = table.map((cells, row) =>
    cells.map((cell, col) => {
      const value = valueOf(cell);
      if (value !== null) return value;
      const code = looksLikeExponents(table.flat()) ? 'exponents' : 'bad-tile';
      throw new Refused(code, { value: excerpt(cell), row: row + 1, col: col + 1 });
    }),
  );
  if (!board.flat().some(Boolean)) throw new Refused('no-tiles');
  return board;
}
