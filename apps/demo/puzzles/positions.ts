// Positions from seeded games, played as by someone who has just had the lessons.

import {
  createGame,
  hashText,
  largestTile,
  legalMoves,
  slide,
  step,
  toBoard,
  type Board,
  type Direction,
} from '@2048/core';

/** One move in this many is the player's second choice, which makes the trouble that puzzles are about. */
const SLIP_EVERY = 25;
const SMALLEST_TILE = 128;
/** On an emptier board, one move is seldom clearly ahead. */
const FEWEST_TILES = 10;

/** What a tile is worth in each cell, for each point of its value. It falls along the snake. */
const SNAKE = [
  [0, 0, 0, 0],
  [3, 2, 1, 1],
  [5, 6, 7, 8],
  [40, 22, 14, 11],
].flat();
const EMPTY_CELL = 40;
/** For each point of a tile that lies on a smaller one. */
const BURYING = -4;

function worthOf(board: Board): number {
  return board.flat().reduce((sum, value, cell, values) => {
    const below = values[cell + 4] ?? 0;
    const weight = (SNAKE[cell] ?? 0) + (below > 0 && below < value ? BURYING : 0);
    return sum + (value === 0 ? EMPTY_CELL : value * weight);
  }, 0);
}

/** The player looks one move further, but never thinks of the new tile. */
function likingFor(board: Board, direction: Direction): number {
  const after = slide(board, direction).board;
  const replies = (['right', 'down', 'left'] as const).map((reply) => slide(after, reply).board);
  return worthOf(after) + Math.max(...replies.map(worthOf));
}

/** Where the three largest tiles lie in a snake: at home, or one cell out of it. */
const HEADS = [
  [12, 13, 14],
  [13, 14, 15],
  [8, 9, 10],
];

/** Whether a board still looks like those of the lessons. */
function isTidy(board: Board): boolean {
  const values = board.flat();
  const largest = values.toSorted((one, other) => other - one);
  return HEADS.some((cells) => cells.every((cell, at) => values[cell] === largest[at]));
}

/** The tidy, crowded boards of one game, from its first 128 until it is won or lost. */
export function positionsOf(seed: string): Board[] {
  const boards: Board[] = [];
  let { state } = createGame({ seed });
  while (!state.won) {
    const board = toBoard(state);
    const [first, second] = legalMoves(state)
      .map((direction) => ({ direction, liking: likingFor(board, direction) }))
      .sort((one, other) => other.liking - one.liking);
    if (!first) break;
    const isCrowded = state.cells.filter(Boolean).length >= FEWEST_TILES;
    if (isCrowded && isTidy(board) && largestTile(state) >= SMALLEST_TILE) boards.push(board);
    const slips = hashText(`${state.moveCount} ${seed}`) % SLIP_EVERY === 0;
    state = step(state, (slips && second ? second : first).direction);
  }
  return boards;
}
