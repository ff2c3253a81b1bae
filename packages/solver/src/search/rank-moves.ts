import type { Board } from '@2048/core';
import { toPosition, type SpawnOptions } from '../position.js';
import { rank, type RankedMove } from './deepen.js';
import { createLimits, type Limits } from './limits.js';

/** How `rankMoves` searches. */
export interface RankOptions extends Limits, SpawnOptions {}

/**
 * The legal moves, best first: none on a finished board. It searches on the calling thread.
 * Throws if the board is malformed or an option is out of range.
 */
export function rankMoves(board: Board, options: RankOptions = {}): RankedMove[] {
  const limits = createLimits(options);
  return rank(toPosition(board, options), limits);
}
