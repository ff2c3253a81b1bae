import { isTileValue } from '../rules/board.js';

const NUMBER = /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;
const EMPTY_MARK = /^(?:[-._·•∙⋅・□]*|null|none|nil)$/i;

export function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

/** Whether a text could stand in a cell, though it may be no tile. */
export function isCell(cell: string): boolean {
  return isNumber(cell) || EMPTY_MARK.test(cell);
}

/** A cell without its padding, quotes or Markdown emphasis. */
export function bare(cell: string): string {
  const text = cell.trim();
  return (/^(\*\*|["'`*])(.*)\1$/.exec(text)?.[2] ?? text).trim();
}

/** A cell's tile, 0 if it is empty, or null if it is neither. */
export function valueOf(cell: string): number | null {
  if (!isNumber(cell)) return isCell(cell) ? 0 : null;
  const value = Number(cell);
  if (/^[+-]?[0.]+(?:e|$)/i.test(cell)) return 0;
  if (!isTileValue(value)) return null;
  // Exponent notation is rounded by nature. Digits must be exact, which a double cannot check.
  const exact = /e/i.test(cell) || new RegExp(`^\\+?0*${BigInt(value)}(?:\\.0*)?$`).test(cell);
  return exact ? value : null;
}
