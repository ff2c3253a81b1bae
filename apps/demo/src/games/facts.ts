import { largestTile, reduce, type Game, type GameState, type Rules } from '@2048/core';

/** The moves after which a game is worth counting, and worth a question before it is spoiled. */
export const WORTH_KEEPING = 10;

/** A game with any undone moves made again. Lists and statistics show the score that it has there. */
export function atEnd(game: Game): Game {
  return reduce(game, { type: 'seek', to: game.length });
}

export function startingState(game: Game): GameState {
  return reduce(game, { type: 'seek', to: 0 }).state;
}

/** The largest tile that a board has room to build, given a lucky 4 at the last. */
export function largestPossible({ rows, cols }: Pick<Rules, 'rows' | 'cols'>): number {
  return 2 ** (rows * cols + 1);
}

/** The tile to aim for: the target until it is won, and then the next one up. */
export function goalOf(state: GameState): number {
  return state.won ? 2 * Math.max(largestTile(state), state.rules.target) : state.rules.target;
}

/** Whether a game is the player's own work, and so may set records. */
export function isOwnWork({ custom, assisted }: Game): boolean {
  return !custom && !assisted;
}
