import { MIN_SIDE } from '../rules/board.js';
import type { Table } from './reading.js';
import { Refused } from './refusals.js';

export function isSquare(table: Table): boolean {
  return table.length >= MIN_SIDE && table.every((row) => row.length === table.length);
}

/** Whether a table is 4×4, as nearly every board is, or would be but for a faulty row. */
export function isUsual(table: Table): boolean {
  return table.length === 4 && usualLength(table) === 4;
}

export function isBlank(row: readonly string[]): boolean {
  return !row.some(Boolean);
}

export function isEven(table: Table): boolean {
  return table.every(({ length }) => length === table[0]?.length);
}

/** The length that most rows have. */
export function usualLength(table: Table): number {
  const votes = new Map<number, number>();
  for (const { length } of table) votes.set(length, (votes.get(length) ?? 0) + 1);
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

export function hasSquareCount(cells: readonly string[]): boolean {
  return cells.length > 1 && Number.isInteger(Math.sqrt(cells.length));
}

/** Cuts a row-by-row list into rows. The last may be short. */
export function toTable(cells: readonly string[], cols: number): Table {
  const length = Math.ceil(cells.length / cols);
  return Array.from({ length }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

export function toSquare(cells: readonly string[]): Table {
  if (!hasSquareCount(cells)) throw new Refused('not-square', { count: cells.length });
  return toTable(cells, Math.sqrt(cells.length));
}

/** The cell that holds the tile with this exponent. 0 is an empty cell. */
export function cellOfExponent(exponent: number): string {
  return exponent ? (2 ** exponent).toExponential() : '0';
}
