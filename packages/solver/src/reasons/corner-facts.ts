// What a move does for the largest tile's corner. Each finder gives its fact, or null if it does not hold.
import { countEmpty, topPower, type FlatBoard } from '../board.js';
import { movesFrom } from '../slide.js';
import type { Fact } from './fact.js';
import { traceBack, type Choice } from './choice.js';
import { anchorOf, cornerOf, isLocked, NOTABLE_POWER } from './shape.js';

/** A chance of being forced counts if it is this much above the best move's. */
const CLEAR_CHANCE = 0.05;

/** The largest tile, in its corner. */
interface CornerTile {
  readonly cell: number;
  readonly tile: number;
  /** Whether a later board still has that tile there, or a larger one. */
  isKept(this: void, after: Pick<FlatBoard, 'powers'>): boolean;
}

export function cornerTileOf(board: FlatBoard): CornerTile | null {
  const [cell, power] = [cornerOf(board), topPower(board)];
  if (cell === undefined || power < NOTABLE_POWER) return null;
  return { cell, tile: 2 ** power, isKept: ({ powers }) => (powers[cell] ?? 0) >= power };
}

export function findCorner({ before, best, other }: Choice): Fact | null {
  const corner = cornerTileOf(before);
  if (!corner?.isKept(best) || corner.isKept(other)) return null;
  if (cornerOf(best) === undefined || cornerOf(other) !== undefined) return null;
  return { kind: 'corner', tile: corner.tile, cells: [corner.cell] };
}

export function findRegain({ before, best, other }: Choice): Fact | null {
  const [corner, power] = [cornerOf(best), topPower(before)];
  if (corner === undefined || power < NOTABLE_POWER || topPower(best) > power) return null;
  if (cornerOf(before) !== undefined || cornerOf(other) !== undefined) return null;
  const origins = traceBack(before, best, [corner]);
  // Two tiles that merge in the corner have brought nothing back.
  if (origins.length > 1) return null;
  return { kind: 'regain', tile: 2 ** power, cells: [...origins, corner] };
}

/** The chance that the next tile leaves some moves, and that each of them gives up the corner. */
function chanceOfForcing(after: FlatBoard, { isKept }: CornerTile): number {
  const isForcedBy = (cell: number, power: number): boolean => {
    const moves = movesFrom({ ...after, powers: after.powers.with(cell, power) });
    return moves.length > 0 && !moves.some(isKept);
  };
  let sum = 0;
  for (const [cell, power] of after.powers.entries()) {
    if (power > 0) continue;
    if (isForcedBy(cell, 1)) sum += 1 - after.fourChance;
    if (isForcedBy(cell, 2)) sum += after.fourChance;
  }
  return sum / countEmpty(after.powers);
}

export function findForced({ before, best, other }: Choice): Fact | null {
  const corner = cornerTileOf(before);
  if (!corner?.isKept(best) || !corner.isKept(other)) return null;
  const chance = chanceOfForcing(other, corner);
  if (chance < chanceOfForcing(best, corner) + CLEAR_CHANCE) return null;
  return { kind: 'forced', tile: corner.tile, chance, cells: [corner.cell] };
}

export function findAnchor({ before, best, other }: Choice): Fact | null {
  const corner = cornerTileOf(before);
  if (!corner?.isKept(best)) return null;
  const cells = anchorOf(before, corner.cell);
  if (!isLocked(best, cells) || isLocked(other, cells)) return null;
  return { kind: 'anchor', tile: corner.tile, cells };
}
