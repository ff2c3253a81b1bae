// Temporal-difference learning (Szubert and Jaśkowski): play by the network alone, and after each
// game move every board's sum toward what followed it. It learns from every move.
import { countBits } from '../src/packed-line.js';
import { createSmallBoard, tileIn } from '../src/search/small-board.js';
import { FIRST_WEIGHT } from '../src/search/weights/text.js';
import { createLearner } from './learner.js';

export interface Training {
  readonly width: number;
  /** How many moves to learn from. */
  readonly moves: number;
  /** The last move of a game at which practice may begin. */
  readonly latestStart: number;
}

/** The share of an error that is put right, at first. It falls to nearly nothing by the end. */
const RATE = 0.1;
/** How far a board's target comes from what really followed, and not from the next board's sum. */
const LAMBDA = 0.7;
/** Each further move counts for this much less, so that a weight means the same early and late. */
const DISCOUNT = 0.99;
/** Room for the longest game that a small board allows. */
const MAX_MOVES = 2 ** 14;

/** Marsaglia's xorshift, from a fixed seed: a whole number below the one given. */
function createDice(): (sides: number) => number {
  const state = Int32Array.of(2048);
  return (sides) => {
    let bits = state[0] ?? 0;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    state[0] = bits ^= bits << 5;
    return (bits >>> 2) % sides;
  };
}

/** Returns a network's weights: the same on every run. */
export function learn({ width, moves, latestStart }: Training): Float32Array {
  const { weights, sum, summed } = createLearner(width);
  const { listMoves, emptiesOf } = createSmallBoard(width);
  weights.fill(FIRST_WEIGHT);
  const roll = createDice();
  const choices = new Int32Array(12);
  // The board last seen after each move of a game, as three rows. The first has a single 2.
  const boards = new Int32Array(3 * MAX_MOVES).fill(1, 0, 1);
  const sumAt = (list: Int32Array, at: number): number =>
    sum(list[at] ?? 0, list[at + 1] ?? 0, list[at + 2] ?? 0);

  /** Adds a new tile to one of those boards, and writes the best move after it, if there is one. */
  function playFrom(at: number): boolean {
    const a = boards[at] ?? 0;
    const b = boards[at + 1] ?? 0;
    const c = boards[at + 2] ?? 0;
    let empties = emptiesOf(a, b, c);
    for (let skip = roll(countBits(empties)); skip > 0; skip--) empties &= empties - 1;
    const power = roll(10) === 0 ? 2 : 1;
    const end = listMoves(
      a | tileIn(0, empties, power),
      b | tileIn(1, empties, power),
      c | tileIn(2, empties, power),
      choices,
      0,
    );
    let best = -Infinity;
    for (let choice = 0; choice < end; choice += 3) {
      const value = sumAt(choices, choice);
      if (value <= best) continue;
      best = value;
      for (let row = 0; row < 3; row++) boards[at + 3 + row] = choices[choice + row] ?? 0;
    }
    return end > 0;
  }

  function learnBackward(first: number, last: number, rate: number): void {
    let target = 0;
    for (let move = last; move >= first; move--) {
      const value = sumAt(boards, 3 * move);
      const change = (rate * (target - value)) / summed.length;
      for (let slot = 0; slot < summed.length; slot++) {
        const place = summed[slot] ?? 0;
        weights[place] = (weights[place] ?? 0) + change;
      }
      target = 1 + DISCOUNT * (LAMBDA * target + (1 - LAMBDA) * value);
    }
  }

  let furthest = 0;
  for (let done = 0; done < moves;) {
    // A game begins from any board that earlier games left, since a search gets much further than the network
    // alone, and needs it to know the boards that it will meet there.
    const starts = Math.min(furthest, latestStart) + 1;
    const first = Math.min(roll(starts), roll(starts));
    let last = first;
    while (playFrom(3 * last)) last++;
    learnBackward(first, last, RATE * (1.01 - done / moves));
    furthest = Math.max(furthest, last);
    done += last - first + 1;
  }
  return weights;
}
