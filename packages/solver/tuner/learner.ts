import { layoutOf, sumOverParts } from '../src/search/network.js';

/** A network that can be changed: slower than the search's, but it tells which weights it used. */
interface Learner {
  /** All 0 at first. Mirror images share a weight. */
  readonly weights: Float32Array;
  /** The sum for a board that awaits its new tile. */
  sum(this: void, a: number, b: number, c: number): number;
  /** The places in `weights` of those that were last summed. */
  readonly summed: Int32Array;
}

export function createLearner(width: number): Learner {
  const { count, places } = layoutOf(width);
  const weights = new Float32Array(count);
  // A weight for each row, each column and each 2×2 square.
  const summed = new Int32Array(3 + width + 2 * (width - 1));
  let slot = 0;

  const network = sumOverParts(
    width,
    (part) => places[part],
    (table, line) => weights[(summed[slot++] = table[line] ?? 0)] ?? 0,
  );

  function sum(a: number, b: number, c: number): number {
    slot = 0;
    return network(a, b, c);
  }

  return { weights, sum, summed };
}
