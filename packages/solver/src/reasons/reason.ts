import type { Direction } from '@2048/core';
import type { Position } from '../position.js';
import { notLegal } from '../range.js';
import { riskOf } from '../review/risk.js';
import { candidatesOf } from '../search/slide.js';
import { findAnchor, findCorner, findForced, findRegain, homeOf } from './corner-facts.js';
import type { Fact } from './fact.js';
import { tilesChanged, type Choice, type Outcome } from './outcome.js';
import { findMerge, findOrder, findPair, findRisk, findRoom, findTrapped } from './tile-facts.js';

/** Why one move, the best, is better than another. It is true of the board, but need not be the whole story. */
export type Reason = Fact & {
  /** The other move. */
  readonly against: Direction;
  /** The largest tile, if only the best move takes it out of its corner. `kind` then says what that buys. */
  readonly leavesCorner: number | null;
};

/** The weightiest first. */
const FINDERS: readonly ((choice: Choice) => Fact | null)[] = [
  findRisk,
  findCorner,
  findRegain,
  findForced,
  findMerge,
  findAnchor,
  findTrapped,
  findPair,
  findRoom,
  findOrder,
];

function outcomeOf(before: Position, direction: Direction, option: string): Outcome {
  const moves = candidatesOf(before);
  const move = moves.find((each) => each.direction === direction);
  if (!move) throw notLegal(option, direction, moves);
  const after = { ...before, ...move };
  return { ...after, risk: riskOf(after) };
}

/** Throws if either move is not legal. */
export function findReason(before: Position, direction: Direction, against: Direction): Reason {
  const best = outcomeOf(before, direction, 'direction');
  const other = outcomeOf(before, against, 'against');
  const home = homeOf(before);
  const leavesCorner = home?.isKept(other) && !home.isKept(best) ? home.tile : null;
  for (const find of FINDERS) {
    const fact = find({ before, best, other });
    if (fact) return { ...fact, against, leavesCorner };
  }
  return { kind: 'outlook', cells: tilesChanged(before, best), against, leavesCorner };
}

/** Whether a reason names something that a player can point at. */
export function isConcrete({ kind }: Reason): boolean {
  return kind !== 'order' && kind !== 'outlook';
}
