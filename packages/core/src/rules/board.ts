import { ensureInteger, outOfRange } from '../range.js';

/** Rows from the top, as face values, with 0 for an empty cell. */
export type Board = readonly (readonly number[])[];

export interface Size {
  /** From 2 to 10. Default 4. */
  readonly rows: number;
  /** From 2 to 10. Default 4. */
  readonly cols: number;
}

export const MIN_SIDE = 2;
export const MAX_SIDE = 10;

/** The largest tile that play on the largest board can make. */
export const MAX_TILE: number = 2 ** 101;

/**
 * The tiles of a given board can merge past `MAX_TILE`, so a board is limited by its total instead.
 * Play never crosses this limit: a total just below it takes more tiles than a board has cells.
 */
const TOTAL_LIMIT = 2 ** 108;

function isPowerOfTwo(value: number): boolean {
  return value >= 2 && 2 ** rankOf(value) === value;
}

/** A tile's place in the order of tiles: 1 for a 2, and 11 for a 2048. An empty cell's 0 gives 0. */
export function rankOf(value: number): number {
  return value && Math.round(Math.log2(value));
}

/** Whether play from an ordinary opening could make this tile. */
export function isTileValue(value: number): boolean {
  return isPowerOfTwo(value) && value <= MAX_TILE;
}

/** The size of a board. Throws, naming the place, if it is not a board. */
export function sizeOf(board: Board): Size {
  if (!Array.isArray(board) || !Array.from(board).every(Array.isArray)) {
    throw outOfRange('board', 'an array of rows', board);
  }
  const rows = board.length;
  const cols: number = board[0]?.length ?? 0;
  ensureInteger('board rows', rows, MIN_SIDE, MAX_SIDE);
  ensureInteger('board cols', cols, MIN_SIDE, MAX_SIDE);
  let total = 0;
  board.forEach((values: readonly number[], row) => {
    if (values.length !== cols) throw outOfRange(`board[${row}].length`, `${cols}`, values.length);
    for (const [col, value] of values.entries()) {
      total += value;
      if (value === 0 || (isPowerOfTwo(value) && total < TOTAL_LIMIT)) continue;
      const range = '0 or a power of two from 2, on a board that totals less than 2^108';
      throw outOfRange(`board[${row}][${col}]`, range, value);
    }
  });
  return { rows, cols };
}

/** Cuts a row-by-row list into its rows. */
export function toRows(values: readonly number[], cols: number): Board {
  return Array.from({ length: values.length / cols }, (_, row) =>
    values.slice(row * cols, (row + 1) * cols),
  );
}
