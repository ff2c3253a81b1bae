// The chance of lasting through a game, measured at some of its positions.
import type { Estimator } from './estimator.js';

/** The chance that the player, taking over at a position, lasts the horizon. */
export interface Chance {
  readonly position: number;
  readonly chance: number;
}

/** The first curve has this many steps, and each refinement adds as many points again. */
const STEPS = 16;
const MAX_POINTS = 7 * STEPS + 1;
/** The curve's share of the review's play-outs. */
const SHARE = 0.2;
/** Added to each stretch's rise or fall, so that a wide stretch is split even where it is flat. */
const FLAT = 0.1;

/** Fewer play-outs buy fewer points, and rougher ones. */
function playOutsPerPoint({ budget }: Estimator): number {
  return Math.ceil(Math.max(Math.sqrt(SHARE * budget), (SHARE * budget) / MAX_POINTS));
}

/** A curve with points at some more positions. All have the same luck, which keeps the curve smooth. */
export async function addPoints(
  curve: readonly Chance[],
  positions: readonly number[],
  estimator: Estimator,
): Promise<Chance[]> {
  const missing = [...new Set(positions)].filter(
    (each) => !curve.some(({ position }) => position === each),
  );
  const starts = missing.map((position) => ({ board: estimator.boardAt(position) }));
  const estimates = await estimator.estimate(starts, playOutsPerPoint(estimator), 'curve');
  const points = missing.map((position, index) => ({
    position,
    chance: estimates[index]?.chance ?? 0,
  }));
  return [...curve, ...points].sort((one, other) => one.position - other.position);
}

/** Positions at even steps, from the first to the last. */
export function evenSteps(length: number): number[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => Math.round((step * length) / STEPS));
}

/** Where to measure next: the middles of the widest and steepest stretches. None once the curve is done. */
export function nextPositions(curve: readonly Chance[], estimator: Estimator): number[] {
  const room = Math.floor((SHARE * estimator.budget) / playOutsPerPoint(estimator)) - curve.length;
  const stretches = curve.slice(1).flatMap((to, index) => {
    const from = curve[index] ?? to;
    const width = to.position - from.position;
    const need = width * (FLAT + Math.abs(to.chance - from.chance));
    return width > 1 ? [{ middle: from.position + Math.floor(width / 2), need }] : [];
  });
  stretches.sort((one, other) => other.need - one.need);
  return stretches.slice(0, Math.max(0, Math.min(room, STEPS))).map(({ middle }) => middle);
}
