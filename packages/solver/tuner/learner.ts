import { layoutOf } from '../src/search/network.js';
import { across } from '../src/search/small-board.js';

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
  const {
    outerRow,
    innerRow,
    outerCol,
    innerCol,
    thirdCol,
    firstSquare,
    secondSquare,
    lastSquare,
  } = places;
  const wide = width === 4;
  const weights = new Float32Array(count);
  const summed = new Int32Array(wide ? 13 : 10);
  const take = (slot: number, at = 0): number => weights[(summed[slot] = at)] ?? 0;

  function sum(a: number, b: number, c: number): number {
    const threeColumns =
      take(0, outerRow[a]) +
      take(1, innerRow[b]) +
      take(2, outerRow[c]) +
      take(3, outerCol[across(a, b, c, 0)]) +
      take(4, innerCol[across(a, b, c, 4)]) +
      take(5, thirdCol[across(a, b, c, 8)]) +
      take(6, firstSquare[(a & 0xff) | ((b & 0xff) << 8)]) +
      take(7, firstSquare[(c & 0xff) | ((b & 0xff) << 8)]) +
      take(8, secondSquare[((a >> 4) & 0xff) | ((b & 0xff0) << 4)]) +
      take(9, secondSquare[((c >> 4) & 0xff) | ((b & 0xff0) << 4)]);
    if (!wide) return threeColumns;
    return (
      threeColumns +
      take(10, outerCol[across(a, b, c, 12)]) +
      take(11, lastSquare[(a >> 8) | (b & 0xff00)]) +
      take(12, lastSquare[(c >> 8) | (b & 0xff00)])
    );
  }

  return { weights, sum, summed };
}
