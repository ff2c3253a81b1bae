import { createNetwork, topPowerOf } from './network.js';
import { totalOf } from './slide.js';
import threeByFour from './weights/3x4.js';
import threeByThree from './weights/3x3.js';
import { readWeights } from './weights/text.js';

/** The score of a small board that awaits its new tile: a whole number above 0. */
export type SmallScore = (a: number, b: number, c: number) => number;

/** A move is worth this many points, so that rounding loses nothing. */
const POINTS = 1000;
/** What a board is worth, in moves, for not being lost yet. */
const ALIVE = 4;

const scores = new Map<number, SmallScore>();

/** Whether a network knows boards of this size, and of this total. */
export function isLearned(powers: ArrayLike<number>, rows: number): boolean {
  const width = powers.length / 3;
  const small = (width === 3 || width === 4) && (rows === 3 || rows === width);
  return small && totalOf(powers) < 2 ** (topPowerOf(width) + 1);
}

function loadScore(width: number): SmallScore {
  const sum = createNetwork(width, readWeights(width === 3 ? threeByThree : threeByFour));
  return (a, b, c) => POINTS * (ALIVE + Math.max(sum(a, b, c), 0));
}

/** Loads a network on first use. */
export function learnedScore(width: number): SmallScore {
  const score = scores.get(width) ?? loadScore(width);
  scores.set(width, score);
  return score;
}
