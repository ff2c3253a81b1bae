// The solver's one copy of the merge rule: every search, table and play-out goes through `slideLine`.
// Core's copy also tracks each tile for a view: its `step` takes about 4 times as long as `slideBoard`,
// and its `slide`, which checks the board first, about 50.
import type { Direction } from '@2048/core';
import type { FlatBoard } from './board.js';
import { outOfRange } from './range.js';

/** The board that a legal move leaves, before its new tile. */
export interface SlidBoard extends FlatBoard {
  readonly direction: Direction;
}

/** In the order that `slideBoard` numbers them. */
const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** Pushes a row or a column toward its first cell, in place. Tells whether anything moved. */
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
export function movesFrom({ powers, rows, cols, fourChance }: FlatBoard): SlidBoard[] {
  return DIRECTIONS.flatMap((direction, index) => {
    const cells = new Uint8Array(powers);
    const moved = slideBoard(cells, rows, cols, index);
    return moved ? [{ powers: [...cells], rows, cols, fourChance, direction }] : [];
  });
}

/** The one of a board's legal moves that has a direction. Throws, naming `option`, if none has. */
export function pickMove<Move extends { readonly direction: Direction }>(
  moves: readonly Move[],
  direction: Direction,
  option = 'direction',
): Move {
  const move = moves.find((each) => each.direction === direction);
  if (move) return move;
  const legal = DIRECTIONS.filter((way) => moves.some((each) => each.direction === way));
  throw outOfRange(option, `a legal move (${legal.join(', ') || 'there is none'})`, direction);
}
