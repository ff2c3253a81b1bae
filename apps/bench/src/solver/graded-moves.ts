// A review's grades and accuracy, without the time that its play-outs take.
import { toBoard, turnsOf, type Board, type Game } from '@2048/core';
import { reviewMove, type MoveReview } from '@2048/solver';
import { meanOf } from './table.js';

export interface Moment extends MoveReview {
  readonly board: Board;
}

export function gradeMoves(game: Game): Moment[] {
  return [...turnsOf(game)].flatMap(({ before, turn }) => {
    const board = toBoard(before);
    return turn.type === 'move' ? [{ ...reviewMove(board, turn.direction), board }] : [];
  });
}

/** By the formula in docs/solver.md. */
export function accuracyOf(moves: readonly MoveReview[]): number {
  const chosen = moves.filter(({ grade }) => grade !== 'forced');
  return 100 * meanOf(chosen.map(({ loss }) => (1 - loss) / (1 + 300 * loss)));
}
