// A fallible 4×4 player that shares no code with the solver, so that it can test the review's advice.
// It piles its tiles toward the bottom right, looks no further than its own move, and slips.
import type { Direction } from '@2048/core';

/** Face values, row by row. */
type Values = number[];
/** Gives a fraction from 0 up to 1. */
type Dice = () => number;

const SLIPS = 0.03;
const DIRECTIONS: readonly Direction[] = ['down', 'right', 'left', 'up'];
/** What a tile is worth in each cell, times its value. */
const PLACES = [0, 0, 1, 1, 1, 2, 3, 4, 4, 5, 6, 7, 10, 12, 15, 20];
const EMPTY_CELL = 16;
const PAIR = 2;

/** For each direction, the cells line by line, each line from the wall that it moves to. */
const PATHS: Record<Direction, readonly number[]> = {
  up: [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15],
  down: [12, 8, 4, 0, 13, 9, 5, 1, 14, 10, 6, 2, 15, 11, 7, 3],
  left: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
  right: [3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12],
};

/** Lehmer's generator, with the multiplier of Park, Miller and Stockmeyer. */
export function createDice(seed: number): Dice {
  const modulus = 2 ** 31 - 1;
  let state = (seed % (modulus - 1)) + 1;
  return () => (state = (state * 48_271) % modulus) / modulus;
}

/** The board after a move, or null if the move is blocked. */
function push(board: Values, direction: Direction): Values | null {
  const path = PATHS[direction];
  const after = board.slice();
  let moved = false;
  for (let wall = 0; wall < 16; wall += 4) {
    let to = wall - 1;
    let open = 0;
    for (let from = wall; from < wall + 4; from++) {
      const value = board[path[from] ?? 0] ?? 0;
      if (value === 0) continue;
      const merges = value === open;
      if (!merges) to++;
      after[path[from] ?? 0] = 0;
      after[path[to] ?? 0] = merges ? 2 * value : value;
      open = merges ? 0 : value;
      moved ||= to !== from;
    }
  }
  return moved ? after : null;
}

function worthOf(board: Values): number {
  let worth = 0;
  for (let cell = 0; cell < 16; cell++) {
    const value = board[cell] ?? 0;
    worth += value === 0 ? EMPTY_CELL : value * (PLACES[cell] ?? 0);
    if (cell % 4 < 3 && value === board[cell + 1]) worth += PAIR * value;
    if (cell < 12 && value === board[cell + 4]) worth += PAIR * value;
  }
  return worth;
}

/** Its move, which is any legal one when it slips. Undefined on a finished board. */
export function amateurMove(board: Values, dice: Dice, slips = SLIPS): Direction | undefined {
  const isSlip = dice() < slips;
  let best: Direction | undefined;
  let bestWorth = -1;
  for (const direction of DIRECTIONS) {
    const after = push(board, direction);
    if (!after) continue;
    const worth = isSlip ? dice() : worthOf(after);
    if (worth > bestWorth) [best, bestWorth] = [direction, worth];
  }
  return best;
}

/** Whether it goes on from a first move to make a tile twice the board's largest. */
export function makesNextTile(start: Values, first: Direction, dice: Dice): boolean {
  const goal = 2 * Math.max(...start);
  for (let board = push(start, first); board;) {
    if (board.includes(goal)) return true;
    let cell = Math.floor(16 * dice());
    while (board[cell] !== 0) cell = Math.floor(16 * dice());
    board[cell] = dice() < 0.1 ? 4 : 2;
    const direction = amateurMove(board, dice);
    board = direction ? push(board, direction) : null;
  }
  return false;
}
