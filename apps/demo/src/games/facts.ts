import { largestTile, reduce, type Game, type GameState, type Rules } from '@2048/core';
import type { GameChange } from '@2048/react';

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

/** The milestones are the target, the four tiles before it, and every tile beyond. */
export function firstMilestone({ target }: Rules): number {
  return Math.max(8, target / 16);
}

/** The milestone tile that a change has brought to the board, if any. */
export function milestoneIn({ before, cause, after }: GameChange): number | undefined {
  const tile = largestTile(after.state);
  const grew = cause === 'move' && tile > largestTile(before.state);
  return grew && tile >= firstMilestone(after.state.rules) ? tile : undefined;
}
