import { totalOf, type FlatBoard } from '../board.js';
import { createNetwork, topPowerOf } from './network.js';
import threeByFour from './weights/3x4.js';
import threeByThree from './weights/3x3.js';
import { readWeights } from './weights/text.js';

/** The score of a small board that awaits its new tile: a whole number above 0. */
type SmallScore = (a: number, b: number, c: number) => number;

/** A move is worth this many points, so that rounding loses nothing. */
const POINTS = 1000;
/** What a board is worth, in moves, for not being lost yet. */
const ALIVE = 4;

const scoresByWidth: SmallScore[] = [];

/** Whether a network knows boards of this size, and of this total. */
export function isLearned({ powers, rows, cols }: FlatBoard): boolean {
  const width = Math.max(rows, cols);
  return Math.min(rows, cols) === 3 && width <= 4 && totalOf(powers) < 2 ** (topPowerOf(width) + 1);
}

function loadScore(width: number): SmallScore {
  const weights = readWeights(width === 3 ? threeByThree : threeByFour);
  // For speed, each table holds the weights themselves, with mirror images written out.
  const { sum } = createNetwork(
    width,
    (places) => new Int8Array(places.map((place) => weights[place] ?? 0)),
    (table, line) => table[line] ?? 0,
  );
  return (a, b, c) => POINTS * (ALIVE + Math.max(sum(a, b, c), 0));
}

/** Loads a network on first use. */
export function learnedScore(width: number): SmallScore {
  return (scoresByWidth[width] ??= loadScore(width));
}
