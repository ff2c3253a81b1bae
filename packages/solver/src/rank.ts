import type { Board } from '@2048/core';
import { createLimits, createQuestion, type Limits, type RankedMove } from './question.js';
import { deepen } from './search/deepen.js';

/** How `rankMoves` searches. */
export interface RankOptions extends Limits {
  /** The chance, from 0 to 1, that a new tile is a 4. Default 0.1. */
  readonly fourChance?: number;
}

/**
 * The legal moves, best first: none on a finished board. It searches on the calling thread.
 * Throws if the board is malformed or an option is out of range.
 */
export function rankMoves(board: Board, options: RankOptions = {}): RankedMove[] {
  return deepen(createQuestion(board, options.fourChance, createLimits(options)));
}
