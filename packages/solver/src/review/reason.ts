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
  /** The best move lines up two of this tile. The one played lines up or merges none so large. */
  | { readonly kind: 'pair'; readonly tile: number }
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
/** Tiles below 16 explain nothing. */
const NOTABLE_POWER = 4;

function isInCorner(power: number, powers: readonly number[], cols: number): boolean {
  return [0, cols - 1, -cols, -1].some((cell) => powers.at(cell) === power);
}

/** The power of the largest tile that a move made, or 0: the largest that there are now more of. */
function largestMerge(before: readonly number[], after: readonly number[]): number {
  const count = (powers: readonly number[], power: number): number =>
    powers.filter((each) => each === power).length;
  return Math.max(...after.filter((power) => count(after, power) > count(before, power)), 0);
}

/** The tiles of each row and each column, without the empty cells. */
function linesOf(powers: readonly number[], { rows, cols }: Position): number[][] {
  const tilesWhere = (isIn: (cell: number) => boolean): number[] =>
    powers.filter((power, cell) => power > 0 && isIn(cell));
  return [
    ...Array.from({ length: rows }, (_, row) =>
      tilesWhere((cell) => Math.floor(cell / cols) === row),
    ),
    ...Array.from({ length: cols }, (_, col) => tilesWhere((cell) => cell % cols === col)),
  ];
}

/** The power of the largest two tiles that a move could merge, or 0. */
function largestPair(lines: readonly number[][]): number {
  return Math.max(
    0,
    ...lines.flatMap((line) => line.filter((power, at) => power === line[at + 1])),
  );
}

/** How far the lines are from each only rising, or only falling. */
function disorderOf(lines: readonly number[][]): number {
  let disorder = 0;
  for (const line of lines) {
    const steps = line.slice(1).map((power, at) => 2 ** power - 2 ** (line[at] ?? 0));
    const total = (sign: number): number =>
      steps.reduce((sum, step) => sum + Math.max(sign * step, 0), 0);
    disorder += Math.min(total(1), total(-1));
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

  const [merge, bestMerge] = [
    largestMerge(powers, played.powers),
    largestMerge(powers, best.powers),
  ];
  if (bestMerge >= NOTABLE_POWER && bestMerge > merge)
    return { kind: 'merge', tile: 2 ** bestMerge };

  const [lines, bestLines] = [linesOf(played.powers, position), linesOf(best.powers, position)];
  const bestPair = largestPair(bestLines);
  if (bestPair >= NOTABLE_POWER && bestPair >= merge && bestPair > largestPair(lines)) {
    return { kind: 'pair', tile: 2 ** bestPair };
  }

  const [empty, bestEmpty] = [countEmpty(played.powers), countEmpty(best.powers)];
  if (bestEmpty > empty) return { kind: 'room', empty, bestEmpty };
  return { kind: disorderOf(bestLines) < disorderOf(lines) ? 'order' : 'outlook' };
}
