import type { Board, Direction } from '@2048/core';
import { toPosition, type SpawnOptions } from '../position.js';
import { notLegal, outOfRange } from '../range.js';
import { compareMoves } from '../review/compare.js';
import { candidatesOf } from '../search/slide.js';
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
  const position = toPosition(board, options);
  const legal = candidatesOf(position);
  if (!legal.some((move) => move.direction === direction))
    throw notLegal('direction', direction, legal);
  if (against === direction) throw outOfRange('against', 'another move than direction', against);
  if (against !== undefined) return findReason(position, direction, against);

  const reasons = compareMoves(position)
    .filter((move) => move.direction !== direction)
    .map((move) => findReason(position, direction, move.direction));
  // A move that gives up the corner is set against one that keeps it, since that is what needs explaining.
  const daring = reasons.filter(({ leavesCorner }) => leavesCorner !== null);
  const choices = daring.length > 0 ? daring : reasons;
  return (
    choices.find(isConcrete) ?? choices.find(({ kind }) => kind === 'order') ?? choices[0] ?? null
  );
}
