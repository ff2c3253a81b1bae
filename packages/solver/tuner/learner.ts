import { createNetwork } from '../src/search/network.js';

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
  // A weight for each row, each column and each 2×2 square.
  const summed = new Int32Array(3 + width + 2 * (width - 1));
  let slot = 0;

  const network = createNetwork(
    width,
    (places) => places,
    (places, line): number => weights[(summed[slot++] = places[line] ?? 0)] ?? 0,
  );
  const weights = new Float32Array(network.count);

  function sum(a: number, b: number, c: number): number {
    slot = 0;
    return network.sum(a, b, c);
  }

  return { weights, sum, summed };
}
