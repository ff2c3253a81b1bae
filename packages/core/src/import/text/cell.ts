import { isTileValue } from '../../rules/board.js';

export interface Split {
  readonly cells: readonly string[];
  readonly separator: string;
}

const NUMBER = /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;
const EMPTY_MARK = /^(?:[-._·•∙⋅・□]*|null|none|nil)$/i;
/** A tile in units of 1024, such as `16k`. */
const KILO = /^(\d{1,9})k$/i;

export function isNumber(cell: string): boolean {
  return NUMBER.test(cell) || KILO.test(cell);
}

/** Whether a text could stand in a cell, though it may be no tile. */
export function isCell(cell: string): boolean {
  return isNumber(cell) || EMPTY_MARK.test(cell);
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
  const value = KILO.test(cell) ? parseInt(cell) * 1024 : Number(cell);
  if (!isTileValue(value)) return null;
  // Exponent notation is rounded by nature. Digits must be exact, which a double cannot check.
  const exact = /[ek]/i.test(cell) || new RegExp(`^\\+?0*${BigInt(value)}(?:\\.0*)?$`).test(cell);
  return exact ? value : null;
}

export function isRow({ cells }: Split): boolean {
  return cells.length > 1 && cells.every(isCell);
}

function splitOnce(line: string): Split {
  const separator = ['|', ';', ',', '\t'].find((mark) => line.includes(mark)) ?? ' ';
  // Spreadsheets divide by semicolons where the comma is the decimal mark.
  const text = separator === ';' ? line.replace(/(\d),0+(?=[" ]*(?:;|$))/g, '$1') : line;
  const parts = separator === ' ' ? text.trim().split(/ +/) : text.split(separator);
  return { cells: parts.map(bare), separator };
}

/** Divides a line at its strongest separator, unless that only frames a row, as in `| 2 4 |`. */
export function split(line: string): Split {
  const plain = splitOnce(line);
  if (isRow(plain)) return plain;
  const [inner = '', other] = line.split(plain.separator).filter((part) => /[^ ]/.test(part));
  const framed = splitOnce(bare(other ? line : inner));
  return isRow(framed) ? framed : plain;
}

/** A line cut at every kind of separator at once, to count the cells of one that has a fault. */
export function piecesOf(line: string): string[] {
  const spaced = line.replace(/[ ()[\]{}"]+/g, ' ').replace(/^ | $/g, '');
  return spaced.split(/ ?[|,;\t] ?| /).map(bare);
}
