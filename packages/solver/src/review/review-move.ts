import type { Board, Direction } from '@2048/core';
import { toPosition, type SpawnOptions } from '../position.js';
import { judgeMove, type MoveReview } from './judge.js';

/**
 * Grades one move, as `reviewGame` would, on the calling thread.
 * Throws if the board is malformed, the move is blocked or `fourChance` is out of range.
 */
export function reviewMove(
  board: Board,
  direction: Direction,
  options: SpawnOptions = {},
): MoveReview {
  return judgeMove(toPosition(board, options), direction);
}
