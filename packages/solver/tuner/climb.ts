// Simultaneous perturbation (Spall's SPSA): nudge every weight at once, at random, try that and its
// opposite, and step toward the better. One pair of trials tells a little about every weight.
import { createHash } from 'node:crypto';
import type { LineWeights } from '../src/search/weights/lines.js';

export interface Climb {
  readonly start: LineWeights;
  readonly pairs: number;
  /** How far a pair moves the weights, in nudges, if one side scores twice what the other does. */
  readonly rate: number;
  /** Tries some weights, on games that are named after the pair. Higher is better. */
  readonly measure: (weights: LineWeights, pair: number) => number;
}

/** A nudge multiplies a weight by this, and adds that to an exponent. */
const FACTOR = 1.3;
const CURVE_STEP = 0.25;
/** A steeper curve would raise every height. The weights on heights give that back, at this power. */
const PIVOT = 8;
const ON_HEIGHTS = /Disorder|Mass|loss/;

/** The weights that lie so many nudges from the start, in the order of its keys, to three digits. */
function nudge(start: LineWeights, nudges: readonly number[]): LineWeights {
  const countOf = (name: string): number => nudges[Object.keys(start).indexOf(name)] ?? 0;
  const flattening = PIVOT ** (-CURVE_STEP * countOf('heightCurve'));
  const moved = Object.entries(start).map(([name, weight]: [string, number]) => {
    const value = name.endsWith('Curve')
      ? weight + CURVE_STEP * countOf(name)
      : weight * FACTOR ** countOf(name) * (ON_HEIGHTS.test(name) ? flattening : 1);
    return [name, Number(value.toPrecision(3))];
  });
  return { ...start, ...Object.fromEntries(moved) };
}

/** Returns the mean of the weights over the second half of the climb, which evens out the luck. */
export function climb({ start, pairs, rate, measure }: Climb): LineWeights {
  let at = Object.keys(start).map(() => 0);
  let mean = at;
  const settling = Math.ceil(pairs / 2);
  for (let pair = 0; pair < pairs; pair++) {
    const draws = createHash('sha256').update(`nudge-${pair}`).digest();
    const toward = (length: number): number[] =>
      at.map((count, index) => count + (draws.readInt8(index) < 0 ? -length : length));
    const one = measure(nudge(start, toward(1)), pair);
    const other = measure(nudge(start, toward(-1)), pair);
    at = toward(rate * Math.log2(one / other));
    if (pair >= pairs - settling)
      mean = mean.map((sum, index) => sum + (at[index] ?? 0) / settling);
  }
  return nudge(start, mean);
}
