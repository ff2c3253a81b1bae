import type { Board, Direction } from '@2048/core';
import fc from 'fast-check';

export const directions: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** Reads `2 0 / 0 4`. */
export function boardOf(text: string): Board {
  return text.split('/').map((row) => row.trim().split(/\s+/).map(Number));
}

export const opening = boardOf('2 0 0 0 / 0 0 0 0 / 0 0 2 0 / 0 0 0 0');
export const finished = boardOf('2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2');

/** Boards on which one move only is legal. */
export const forced: Record<Direction, Board> = {
  up: boardOf('0 0 / 2 4'),
  right: boardOf('2 0 / 4 0'),
  down: boardOf('2 4 / 0 0'),
  left: boardOf('0 2 / 0 4'),
};

/** Crowded boards with tiles from a narrow band of powers, so that merges and losses are common. */
export function boards(rows: number, cols: number, maxPower: number): fc.Arbitrary<Board> {
  return fc.integer({ min: 4, max: maxPower }).chain((top) => {
    const cell = fc.constantFrom(0, 2, 4, ...[0, 1, 2, 3].map((below) => 2 ** (top - below)));
    const row = fc.array(cell, { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });
}

export function boardsOfAnySize(maxSide: number): fc.Arbitrary<Board> {
  const side = fc.integer({ min: 2, max: maxSide });
  return fc.tuple(side, side).chain(([rows, cols]) => boards(rows, cols, 100));
}
