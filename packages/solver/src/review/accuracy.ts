import { qualityOf } from './grade.js';
import type { ReviewedMove } from './review-move.js';

/** Rising. On the classic 4×4, a player whose accuracy is `from` or more usually reaches `tile`. */
export const accuracyBands: readonly { readonly from: number; readonly tile: number }[] = [
  { from: 0, tile: 128 },
  { from: 52, tile: 256 },
  { from: 65, tile: 512 },
  { from: 75, tile: 1024 },
  { from: 85, tile: 2048 },
  { from: 93, tile: 4096 },
];

/** The mean quality, out of 100, of the moves that had a choice. */
export function accuracyOf(moves: readonly ReviewedMove[]): number {
  const chosen = moves.filter(({ grade }) => grade !== 'forced');
  const quality = chosen.reduce((sum, { loss }) => sum + qualityOf(loss), 0);
  return chosen.length > 0 ? 100 * (quality / chosen.length) : 100;
}
