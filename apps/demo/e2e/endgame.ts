// The site reviews every game that ends, which for a whole game costs more than the rest of a test.
import { createGame, type Board, type Game, type Rules } from '@2048/core';
import { nextMove } from '../test/games.js';

/** Whatever the seed, habit loses this within a few dozen moves. */
const CROWDED = [
  [0, 0, 128, 32],
  [64, 32, 256, 64],
  [16, 128, 16, 32],
  [256, 64, 256, 128],
];

/** A short game, played by habit from a crowded board, one move before it is lost. */
export function nearlyLost(seed: string, rules: Partial<Rules> = {}, board: Board = CROWDED): Game {
  let game = createGame({ seed, rules, board, score: 2800 });
  for (;;) {
    const [, next] = nextMove(game);
    if (next.state.over) return game;
    game = next;
  }
}

/** The same game at its end. */
export function lostGame(seed: string, board?: Board): Game {
  return nextMove(nearlyLost(seed, {}, board))[1];
}

/** A game of 28 moves, whose review finds two turning points: an early one, and the last move. */
export const twiceTurned = lostGame('lost 46', [
  [0, 0, 2, 8],
  [4, 8, 32, 16],
  [64, 16, 8, 4],
  [256, 128, 64, 32],
]);
