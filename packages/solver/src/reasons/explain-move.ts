import type { Board, Direction } from '@2048/core';
import { flatten, type SpawnOptions } from '../board.js';
import { outOfRange } from '../range.js';
import { compareMoves } from '../review/compare.js';
import { movesFrom, pickMove } from '../slide.js';
import { findReason, isConcrete, type Reason } from './reason.js';

export interface ExplainOptions extends SpawnOptions {
  /** The move to set it against. Default: the strongest over which it has a concrete advantage. */
  readonly against?: Direction;
}

/**
 * What speaks for a move, as for a hint. Null if no other move is legal.
 * Throws if the board is malformed, a move is blocked or `fourChance` is out of range.
 */
export function explainMove(
  board: Board,
  direction: Direction,
  options: ExplainOptions = {},
): Reason | null {
  const { against } = options;
  const before = flatten(board, options);
  // Throws if the move is blocked, even where there is no other to set it against.
  pickMove(movesFrom(before), direction);
  if (against === direction) throw outOfRange('against', 'another move than direction', against);
  if (against !== undefined) return findReason(before, direction, against);

  const reasons = compareMoves(before)
    .filter((move) => move.direction !== direction)
    .map((move) => findReason(before, direction, move.direction));
  // A move that gives up the corner is set against one that keeps it, since that is what needs explaining.
  const leavingCorner = reasons.filter(({ leavesCorner }) => leavesCorner !== null);
  const choices = leavingCorner.length > 0 ? leavingCorner : reasons;
  return (
    choices.find(isConcrete) ?? choices.find(({ kind }) => kind === 'order') ?? choices[0] ?? null
  );
}
