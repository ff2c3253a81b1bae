// The eight ways to turn or mirror a board. Way 0 leaves it as it is.

import type { Board, Direction } from '@2048/core';
import type { Puzzle } from './puzzle.js';

export const WAYS = 8;

interface Flip {
  readonly board: (board: Board) => Board;
  readonly moves: Readonly<Record<Direction, Direction>>;
}

/** Each bit of a way stands for one of these. */
const FLIPS: readonly Flip[] = [
  {
    board: (board) => board.map((row) => row.toReversed()),
    moves: { up: 'up', down: 'down', left: 'right', right: 'left' },
  },
  {
    board: (board) => board.toReversed(),
    moves: { up: 'down', down: 'up', left: 'left', right: 'right' },
  },
  {
    board: (board) => (board[0] ?? []).map((_, col) => board.map((row) => row[col] ?? 0)),
    moves: { up: 'left', left: 'up', down: 'right', right: 'down' },
  },
];

function flipsOf(way: number): Flip[] {
  return FLIPS.filter((_, bit) => way & (1 << bit));
}

export function turnBoard(board: Board, way: number): Board {
  return flipsOf(way).reduce((turned, flip) => flip.board(turned), board);
}

export function turnPuzzle(puzzle: Puzzle, way: number): Puzzle {
  const turn = (move: Direction): Direction =>
    flipsOf(way).reduce((turned, flip) => flip.moves[turned], move);
  const chances: Puzzle['chances'] = {};
  for (const move of ['up', 'right', 'down', 'left'] as const) {
    if (move in puzzle.chances) chances[turn(move)] = puzzle.chances[move];
  }
  const board = turnBoard(puzzle.board, way);
  return { ...puzzle, board, best: turn(puzzle.best), against: turn(puzzle.against), chances };
}
