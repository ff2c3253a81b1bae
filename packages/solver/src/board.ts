import { createRules, rankOf, slide, type Board, type GameState } from '@2048/core';

/** All that the solver may know of a game, as plain data that can be sent to a worker. */
export interface FlatBoard {
  /** The tiles row by row, as powers of two. An empty cell is 0. */
  readonly powers: readonly number[];
  readonly rows: number;
  readonly cols: number;
  readonly fourChance: number;
}

/** What the solver needs to know of the rules, beyond the board. */
export interface SpawnOptions {
  /** The chance, from 0 to 1, that a new tile is a 4. Default 0.1. */
  readonly fourChance?: number;
}

/** Throws if the board is malformed or `fourChance` is out of range. */
export function flatten(board: Board, options: SpawnOptions): FlatBoard {
  // Core checks any board that it slides, and names the place at fault.
  slide(board, 'up');
  const size = { rows: board.length, cols: board[0]?.length };
  const { rows, cols, fourChance } = createRules({ ...size, fourChance: options.fourChance });
  return { powers: board.flat().map(rankOf), rows, cols, fourChance };
}

export function boardOf({ cells, rules: { rows, cols, fourChance } }: GameState): FlatBoard {
  return { powers: cells.map((tile) => rankOf(tile?.value ?? 0)), rows, cols, fourChance };
}

export function countEmpty(powers: ArrayLike<number>): number {
  let count = 0;
  for (let cell = 0; cell < powers.length; cell++) if (powers[cell] === 0) count++;
  return count;
}

/** The sum of the tiles' face values. */
export function totalOf(powers: readonly number[]): number {
  return powers.reduce((total, power) => total + (power && 2 ** power), 0);
}

export function topPower({ powers }: FlatBoard): number {
  return Math.max(...powers);
}
