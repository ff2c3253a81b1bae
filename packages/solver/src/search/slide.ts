// A board is a byte a cell, row by row: a power of two, or 0. A line is a row or a column.
import type { Direction } from '@2048/core';
import type { Position } from '../position.js';

/** A legal move, with the board that it leaves before the new tile. */
export interface Candidate {
  readonly direction: Direction;
  readonly powers: readonly number[];
}

/** In the order that `slideBoard` numbers them. */
const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** Pushes a line toward its first cell, in place. Tells whether anything moved. */
export function slideLine(cells: Uint8Array, first: number, step: number, length: number): boolean {
  let moved = false;
  let to = first - step;
  // The power at `to`, for as long as it may still merge.
  let ahead = 0;
  for (let from = first; from !== first + step * length; from += step) {
    const power = cells[from] ?? 0;
    if (power === 0) continue;
    cells[from] = 0;
    if (power === ahead) {
      cells[to] = power + 1;
      ahead = 0;
    } else {
      to += step;
      cells[to] = ahead = power;
    }
    moved ||= from !== to;
  }
  return moved;
}

/** Pushes every tile, in place, in a direction from 0 (up) clockwise. Tells whether any moved. */
export function slideBoard(
  cells: Uint8Array,
  rows: number,
  cols: number,
  direction: number,
): boolean {
  const vertical = direction % 2 === 0;
  const count = vertical ? cols : rows;
  const length = vertical ? rows : cols;
  const across = vertical ? 1 : cols;
  const along = vertical ? cols : 1;
  const toFirst = direction === 0 || direction === 3;
  const wall = toFirst ? 0 : along * (length - 1);
  const step = toFirst ? along : -along;
  let moved = false;
  for (let line = 0; line < count; line++) {
    if (slideLine(cells, wall + line * across, step, length)) moved = true;
  }
  return moved;
}

/** The legal moves, clockwise from up. */
export function candidatesOf({ powers, rows, cols }: Position): Candidate[] {
  return DIRECTIONS.flatMap((direction, index) => {
    const cells = Uint8Array.from(powers);
    return slideBoard(cells, rows, cols, index) ? [{ direction, powers: [...cells] }] : [];
  });
}

export function countEmpty(cells: ArrayLike<number>): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === 0) count++;
  return count;
}

/** The sum of the tiles' face values. */
export function totalOf(cells: ArrayLike<number>): number {
  return Array.from(cells).reduce((total, power) => total + (power && 2 ** power), 0);
}
