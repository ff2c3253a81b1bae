import { MIN_SIDE } from '../rules/board.js';
import type { Table } from './reading.js';
import { Refused } from './refusals.js';

export function isSquare(table: Table): boolean {
  return table.length >= MIN_SIDE && table.every((row) => row.length === table.length);
}

/** Whether a table is a single row or a single column. */
export function isList(table: Table): boolean {
  return table.length === 1 || table.every(({ length }) => length === 1);
}

/** The side of a square table, or of a list of 9, 16 or more cells that makes one. Otherwise 0. */
export function sideOf(table: Table): number {
  if (!isList(table)) return isSquare(table) ? table.length : 0;
  const side = Math.sqrt(table.length * (table[0]?.length ?? 0));
  return Number.isInteger(side) && side > MIN_SIDE ? side : 0;
}

export function isBlank(row: readonly string[]): boolean {
  return !row.some(Boolean);
}

export function isEven(rows: readonly (readonly unknown[])[]): boolean {
  return rows.every(({ length }) => length === rows[0]?.length);
}

export function transpose(table: Table): Table {
  return (table[0] ?? []).map((_, col) => table.map((row) => row[col] ?? ''));
}

/** The value that occurs most often, and the earliest of those that tie. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const votes = new Map<Value, number>();
  for (const value of values) votes.set(value, (votes.get(value) ?? 0) + 1);
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The length that most rows have. */
export function usualLength(table: Table): number {
  return commonest(table.map(({ length }) => length)) ?? 0;
}

/** Cuts a row-by-row list into rows. The last may be short. */
export function toTable(cells: readonly string[], cols: number): Table {
  const length = Math.ceil(cells.length / cols);
  return Array.from({ length }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

export function toSquare(cells: readonly string[]): Table {
  const side = Math.sqrt(cells.length);
  if (side < MIN_SIDE || side % 1 > 0) throw new Refused('not-square', { count: cells.length });
  return toTable(cells, side);
}

/** The cell that holds the tile with this exponent. 0 is an empty cell. */
export function cellOfExponent(exponent: number): string {
  return exponent ? (2 ** exponent).toExponential() : '0';
}
