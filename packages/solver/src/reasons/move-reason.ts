import { topPower } from '../board.js';
import type { Choice } from './choice.js';
import { cornerOf } from './shape.js';
import { findMerge, findOrder, findPair, findRisk, findRoom } from './tile-facts.js';

/** The short reason that each graded move has. Its kinds mean what those of a `Reason` do. */
export type MoveReason =
  | { readonly kind: 'risk' }
  /** The best move keeps the corner or regains it. */
  | { readonly kind: 'corner'; readonly tile: number }
  | { readonly kind: 'merge'; readonly tile: number }
  | { readonly kind: 'pair'; readonly tile: number }
  | { readonly kind: 'room'; readonly empty: number; readonly bestEmpty: number }
  | { readonly kind: 'order' }
  | { readonly kind: 'outlook' };

export function findMoveReason(choice: Choice): MoveReason {
  const { best, other } = choice;
  if (findRisk(choice)) return { kind: 'risk' };

  const top = topPower(best);
  if (top === topPower(other) && cornerOf(best) !== undefined && cornerOf(other) === undefined) {
    return { kind: 'corner', tile: 2 ** top };
  }
  const tiles = findMerge(choice) ?? findPair(choice);
  if (tiles) return { kind: tiles.kind, tile: tiles.tile };
  const room = findRoom(choice);
  if (room) return { kind: 'room', empty: room.empty, bestEmpty: room.bestEmpty };
  return { kind: findOrder(choice) ? 'order' : 'outlook' };
}
