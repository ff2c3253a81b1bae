import { isTileValue } from '../../rules/board.js';

/** A number as any program prints one, or a tile in units of 1024, such as `16k`. */
const NUMBER = /^(?:[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?|\d{1,9}k)$/i;
/** The ways to write an empty cell, besides 0. */
const EMPTY = /^(?:[-._·•∙⋅・□]*|null|none|nil)$/i;
const SEPARATOR = /\s?[|,;]\s?| ?\t ?| /;

export function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

/** Whether a text could stand in a cell, though it may be no tile. */
export function isCell(cell: string): boolean {
  return EMPTY.test(cell) || isNumber(cell);
}

/** A cell without its quotes, its Markdown emphasis, or its padding of spaces or underscores. */
export function bare(cell: string): string {
  const unquoted = cell.trim().replace(/^(\*\*|["'`*])(.*)\1$/, '$2');
  return unquoted.trim().replace(/^_*(\d+k?)_*$/i, '$1');
}

/** A cell's tile, 0 if it is empty, or null if it is neither. */
export function valueOf(cell: string): number | null {
  if (!isNumber(cell)) return isCell(cell) ? 0 : null;
  if (/^[+-]?[0.]+(?:e|$)/i.test(cell)) return 0;
  const value = /k/i.test(cell) ? parseInt(cell) * 1024 : Number(cell);
  if (!isTileValue(value)) return null;
  // Exponent notation is rounded by nature. Digits must be exact, which a double cannot check.
  const isExact = /[ek]/i.test(cell) || cell.replace(/^\+?0*|\.0*$/g, '') === `${BigInt(value)}`;
  return isExact ? value : null;
}

export function isTile(cell: string): boolean {
  return Boolean(valueOf(cell));
}

/** A whole number of 0 or more, which may be written in thousands. Otherwise NaN. */
export function wholeNumber(text: string): number {
  const digits = text.replace(/[,.' ](?=\d{3}(?!\d))|[,.]0{0,2}$/g, '');
  return /^\+?\d+(?:\.\d+e\+?\d+)?$/i.test(digits) && Number.isInteger(+digits) ? +digits : NaN;
}

/** Divides a line at every kind of separator. */
export function cellsOf(line: string): string[] {
  // Quotes are padding, as tabs are between bars. An empty pair among spaces would leave no trace.
  const padding = /\|.*\|/.test(line) ? /[\s"'`]+/g : /[ "'`]+/g;
  const spaced = line.replace(/(^| )""(?= |$)/g, ' 0').replace(padding, ' ');
  return spaced.replace(/^ | $/g, '').split(SEPARATOR).map(bare);
}

/** Whether cells count up from 0 or 1. Such a count holds a 1, so it is never a row of tiles. */
export function isCount(cells: readonly string[]): boolean {
  const count = cells.filter(Boolean).map(Number);
  return count.length > 1 && count.every((figure, at) => figure === at + (count[0] ? 1 : 0));
}
