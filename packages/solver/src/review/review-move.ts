import type { Board, Direction } from '@2048/core';
import { flatten, type FlatBoard, type SpawnOptions } from '../board.js';
import { findMoveReason, type MoveReason } from '../reasons/move-reason.js';
import { movesFrom, pickMove } from '../slide.js';
import { compareMoves } from './compare.js';
import type { Grade } from './grade.js';

/** What the coach makes of a move. */
export interface MoveReview {
  readonly played: Direction;
  /** The coach's move: the one played, if none was better. */
  readonly best: Direction;
  readonly grade: Grade;
  /** How much of the game the move gave up, from 0 for the best move to 1. */
  readonly loss: number;
  /** The exact chance that the game ends at one of the next five new tiles, with the safest play. */
  readonly risk: number;
  /** The same chance after `best`. */
  readonly bestRisk: number;
  /** Why `best` is better. Null when it is the move played. */
  readonly reason: MoveReason | null;
}

/** A swap or a removal, which is not graded. */
interface PowerUpReview extends Omit<MoveReview, 'played' | 'best'> {
  readonly played: null;
  /** The coach's move on that board, or null if it had none. */
  readonly best: Direction | null;
}

/** One turn of a review. A power-up has `played: null`, the grade `forced`, and no loss or risk. */
export type ReviewedMove = MoveReview | PowerUpReview;

/** A board, and the move that was made from it: null for a power-up. */
export interface PlayedTurn {
  readonly board: FlatBoard;
  readonly played: Direction | null;
}

/** Throws if the move is not legal. */
function judgeMove(before: FlatBoard, played: Direction): MoveReview {
  const compared = compareMoves(before);
  const { grade, loss, risk } = pickMove(compared, played);
  const [first] = compared;
  if (!first || loss === 0) {
    return { played, best: played, grade, loss, risk, bestRisk: risk, reason: null };
  }
  const moves = movesFrom(before);
  const [best, other] = [pickMove(moves, first.direction), pickMove(moves, played)];
  const reason = findMoveReason({ before, best, other, risk, bestRisk: first.risk });
  return { played, best: best.direction, grade, loss, risk, bestRisk: first.risk, reason };
}

/**
 * Grades one move, as `reviewGame` would, on the calling thread.
 * Throws if the board is malformed, the move is blocked or `fourChance` is out of range.
 */
export function reviewMove(
  board: Board,
  direction: Direction,
  options: SpawnOptions = {},
): MoveReview {
  return judgeMove(flatten(board, options), direction);
}

export function judgeTurn({ board, played }: PlayedTurn): ReviewedMove {
  if (played) return judgeMove(board, played);
  const best = compareMoves(board)[0]?.direction ?? null;
  return { played, best, grade: 'forced', loss: 0, risk: 0, bestRisk: 0, reason: null };
}
