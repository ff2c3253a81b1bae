import type { Table } from './reading.js';

/** Whether a table is a single row or a single column. */
export function isList(table: Table): boolean {
  return table.length === 1 || table.every(({ length }) => length === 1);
}

export function isEven(rows: readonly (readonly unknown[])[]): boolean {
  return rows.every(({ length }) => length === rows[0]?.length);
}

/** The side of a square table, or of a list of 9, 16 or more cells that makes one. Otherwise 0. */
export function sideOf(table: Table): number {
  if (!isList(table)) return isEven(table) && table[0]?.length === table.length ? table.length : 0;
  const side = Math.sqrt(table.length * (table[0]?.length ?? 0));
  return Number.isInteger(side) && side > 2 ? side : 0;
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

/** Cuts a row-by-row list into rows, by default those of the nearest square. The last may be short. */
export function toTable(
  cells: readonly string[],
  cols: number = Math.round(Math.sqrt(cells.length)),
): Table {
  const length = Math.ceil(cells.length / cols);
  return Array.from({ length }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}
