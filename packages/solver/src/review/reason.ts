import type { Position } from '../position.js';
import { countEmpty } from '../search/slide.js';

/** The plainest fact that speaks for the best move over the one played. */
export type Reason =
  /** `risk` is at least five points above `bestRisk`. */
  | { readonly kind: 'risk' }
  /** The best move leaves the largest tile in a corner, and the one played does not. */
  | { readonly kind: 'corner'; readonly tile: number }
  /** The best move makes this tile by a merge, and the one played makes none so large. */
  | { readonly kind: 'merge'; readonly tile: number }
  /** The best move leaves more empty cells. Both counts are from before the new tile. */
  | { readonly kind: 'room'; readonly empty: number; readonly bestEmpty: number }
  /** The best move leaves the rows and columns in better order of size. */
  | { readonly kind: 'order' }
  /** None of the others holds: the difference shows only some moves later. */
  | { readonly kind: 'outlook' };

/** What a move leaves: the board before its new tile, and its risk. */
interface Outcome {
  readonly powers: readonly number[];
  readonly risk: number;
}

const CLEAR_RISK = 0.05;
/** A merge that makes less than a 16 explains nothing. */
const NOTABLE_POWER = 4;

function isInCorner(power: number, powers: readonly number[], cols: number): boolean {
  return [0, cols - 1, -cols, -1].some((cell) => powers.at(cell) === power);
}

/** The power of the largest tile that a move made, or 0. No smaller merge changes its count. */
function largestMerge(before: readonly number[], after: readonly number[]): number {
  const count = (powers: readonly number[], power: number): number =>
    powers.filter((each) => each === power).length;
  return Math.max(...after.filter((power) => count(after, power) > count(before, power)), 0);
}

/** How far the tiles of a line are from only rising, or only falling. */
function disorderOfLine(line: readonly number[]): number {
  const tiles = line.filter((power) => power > 0).map((power) => 2 ** power);
  const steps = tiles.slice(1).map((tile, index) => tile - (tiles[index] ?? 0));
  const total = (sign: number): number =>
    steps.reduce((sum, step) => sum + Math.max(sign * step, 0), 0);
  return Math.min(total(1), total(-1));
}

function disorderOf(powers: readonly number[], { rows, cols }: Position): number {
  let disorder = 0;
  for (let row = 0; row < rows; row++) {
    disorder += disorderOfLine(powers.slice(row * cols, (row + 1) * cols));
  }
  for (let col = 0; col < cols; col++) {
    disorder += disorderOfLine(powers.filter((_, cell) => cell % cols === col));
  }
  return disorder;
}

export function findReason(position: Position, played: Outcome, best: Outcome): Reason {
  const { powers, cols } = position;
  if (played.risk - best.risk >= CLEAR_RISK) return { kind: 'risk' };

  const top = Math.max(...played.powers);
  const sameTop = top === Math.max(...best.powers);
  if (sameTop && isInCorner(top, best.powers, cols) && !isInCorner(top, played.powers, cols)) {
    return { kind: 'corner', tile: 2 ** top };
  }

  const merged = largestMerge(powers, best.powers);
  if (merged >= NOTABLE_POWER && merged > largestMerge(powers, played.powers)) {
    return { kind: 'merge', tile: 2 ** merged };
  }

  const [empty, bestEmpty] = [countEmpty(played.powers), countEmpty(best.powers)];
  if (bestEmpty > empty) return { kind: 'room', empty, bestEmpty };
  const tidier = disorderOf(best.powers, position) < disorderOf(played.powers, position);
  return { kind: tidier ? 'order' : 'outlook' };
}
