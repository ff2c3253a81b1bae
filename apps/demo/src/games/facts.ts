import { reduce, type Game, type GameState, type Rules } from '@2048/core';

/** The moves after which a game is worth counting, and worth a question before it is spoiled. */
export const WORTH_KEEPING = 10;

export function largestTile({ cells }: GameState): number {
  return Math.max(...cells.map((tile) => tile?.value ?? 0));
}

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

/** Whether play is over. A stuck board with a power-up in hand can still be rescued. */
export function isFinished({ status, ended, state }: Game): boolean {
  const { powerUps, moveCount, rules } = state;
  const hasPowerUp = powerUps !== undefined && powerUps.swap + powerUps.remove > 0;
  return status === 'over' && (ended || !hasPowerUp || moveCount === rules.maxMoves);
}

/** Whether a game is the player's own work, and so may set records. */
export function isOwnWork({ custom, assisted }: Game): boolean {
  return !custom && !assisted;
}
