import { hashText, type Board, type Direction, type Seed } from '@2048/core';
import { flatten, type SpawnOptions } from '../board.js';
import { ensureCount, outOfRange } from '../range.js';
import { movesFrom } from '../slide.js';
import { SKILLS, type Strength } from './player.js';
import { estimateOf, NO_PLAY_OUTS, tallyOf, type Tally } from './tally.js';
import { horizonFor, type Trial } from './trial.js';

/** Who plays the moves out, how often and how far. */
export interface PriceOptions extends SpawnOptions {
  /** Names the luck of the play-outs. Default 0. */
  readonly seed?: Seed;
  /** How many to play for each move, from 1 to 100,000. Default 400. */
  readonly playOuts?: number;
  /** How many moves a play-out must last, from 1 to 1,000. Default 150, and fewer under 16 cells. */
  readonly horizon?: number;
  /** Default `skilled`. */
  readonly strength?: Strength;
}

/** A legal move, and how a fallible player fares after it. */
export interface PricedMove {
  readonly direction: Direction;
  /** The share of the play-outs that lasted, from 0 to 1. */
  readonly chance: number;
  /** The standard error of `chance`. */
  readonly error: number;
}

interface MoveTrial extends Trial {
  readonly move: Direction;
}

/** A trial for each legal move. Throws if the board is malformed or an option is out of range. */
export function trialsFor(given: Board, options: PriceOptions): MoveTrial[] {
  const board = flatten(given, options);
  const { playOuts = 400, horizon = horizonFor(board), strength = 'skilled' } = options;
  ensureCount('playOuts', playOuts, 100_000);
  ensureCount('horizon', horizon, 1000);
  if (!Object.hasOwn(SKILLS, strength)) {
    throw outOfRange('strength', '"casual", "skilled" or "expert"', strength);
  }
  // The suffix keeps seeds such as 1 and 2 far apart.
  const seed = hashText(`${options.seed ?? 0} play-outs`);
  const shared = { board, strength, horizon, seed, playOuts };
  return movesFrom(board).map(({ direction }) => ({ ...shared, move: direction }));
}

export function toPrices(trials: readonly MoveTrial[], tallies: readonly Tally[]): PricedMove[] {
  const prices = trials.map(({ move, playOuts }, index) => {
    const { chance, error } = estimateOf(tallies[index] ?? NO_PLAY_OUTS, playOuts);
    return { direction: move, chance, error };
  });
  return prices.sort((one, other) => other.chance - one.chance);
}

/**
 * The legal moves, best first, by how often a fallible player lasts after each. It plays on the calling
 * thread, and can be repeated. Throws if the board is malformed or an option is out of range.
 */
export function priceMoves(board: Board, options: PriceOptions = {}): PricedMove[] {
  const trials = trialsFor(board, options);
  return toPrices(trials, trials.map(tallyOf));
}
