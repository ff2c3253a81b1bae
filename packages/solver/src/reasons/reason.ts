import type { Direction } from '@2048/core';
import type { FlatBoard } from '../board.js';
import { riskOf } from '../review/risk.js';
import { movesFrom, pickMove } from '../slide.js';
import { findAnchor, findCorner, findForced, findRegain, cornerTileOf } from './corner-facts.js';
import type { Fact } from './fact.js';
import { tilesChanged, type Choice } from './choice.js';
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

/** Throws if either move is not legal. */
export function findReason(before: FlatBoard, direction: Direction, against: Direction): Reason {
  const moves = movesFrom(before);
  const [best, other] = [pickMove(moves, direction), pickMove(moves, against, 'against')];
  const choice = { before, best, other, risk: riskOf(other), bestRisk: riskOf(best) };
  const corner = cornerTileOf(before);
  const leavesCorner = corner?.isKept(other) && !corner.isKept(best) ? corner.tile : null;
  for (const find of FINDERS) {
    const fact = find(choice);
    if (fact) return { ...fact, against, leavesCorner };
  }
  return { kind: 'outlook', cells: tilesChanged(before, best), against, leavesCorner };
}

/** Whether a reason names something that a player can point at. */
export function isConcrete({ kind }: Reason): boolean {
  return kind !== 'order' && kind !== 'outlook';
}
