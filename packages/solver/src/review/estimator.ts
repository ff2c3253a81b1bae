import { hashText, reduce, type Direction, type Game } from '@2048/core';
import { boardOf, type FlatBoard } from '../board.js';
import type { Example } from '../play-out/example.js';
import type { Strength } from '../play-out/player.js';
import { estimateOf, type Estimate } from '../play-out/tally.js';
import { horizonFor, workOf, type Start, type Trial } from '../play-out/trial.js';
import type { Ask } from '../worker/job.js';
import { runTrials } from '../worker/run-trials.js';

/** The work for a game of 1,000 turns, in the units of `workOf`. */
const WORK = 14_000_000;
/** Enough that a move which costs a few points all but surely loses one of them. */
const EXAMPLES = 120;
/** The player is chosen by this share of the budget, spent at this many positions of the game's second half. */
const PROBE_SHARE = 0.01;
const PROBES = 16;
/** A player suits a game if its mean chance at those positions is this or more. */
const SUITABLE_CHANCE = 0.38;

/** Estimates chances in one game, from play-outs by a player of one strength. */
export interface Estimator {
  readonly strength: Strength;
  readonly horizon: number;
  /** How many play-outs the whole review can afford. It depends on the game, and never on a clock. */
  readonly budget: number;
  boardAt(position: number): FlatBoard;
  /** Plays each start out. `luck` names the new tiles and slips that they all get. */
  estimate(starts: readonly Start[], playOuts: number, luck: string): Promise<Estimate[]>;
  /** A play-out from a start that is lost, beside one that begins with `best` and lasts. */
  exampleOf(start: Start, best: Direction): Promise<Example | null>;
}

function createEstimator(game: Game, strength: Strength, ask: Ask): Estimator {
  const horizon = horizonFor(game.state.rules);
  const boardAt = (to: number): FlatBoard => boardOf(reduce(game, { type: 'seek', to }).state);
  // Any game has only three turning points, so the work grows more slowly than its length.
  const work = WORK * Math.sqrt((game.length + 1) / 1000);

  function trialOf(start: Start, playOuts: number, luck: string): Trial {
    return { ...start, strength, horizon, playOuts, seed: hashText(`${luck} play-outs`) };
  }

  return {
    strength,
    horizon,
    budget: work / workOf({ board: boardAt(game.length), strength, horizon }),
    boardAt,
    async estimate(starts, playOuts, luck): Promise<Estimate[]> {
      const trials = starts.map((start) => trialOf(start, playOuts, luck));
      return (await runTrials(trials, ask)).map((tally) => estimateOf(tally, playOuts));
    },
    exampleOf: (start, best) =>
      ask({ kind: 'example', trial: trialOf(start, EXAMPLES, 'example'), best }),
  };
}

/** Uses the weakest player that often lasts in this game. A weaker one's curve would lie near 0. */
export async function chooseEstimator(game: Game, ask: Ask): Promise<Estimator> {
  for (const strength of ['casual', 'skilled'] as const) {
    const estimator = createEstimator(game, strength, ask);
    const starts = Array.from({ length: PROBES }, (_, index) => ({
      board: estimator.boardAt(Math.floor((game.length / 2) * (1 + index / PROBES))),
    }));
    const playOuts = Math.ceil((PROBE_SHARE * estimator.budget) / PROBES);
    const estimates = await estimator.estimate(starts, playOuts, 'strength');
    const meanChance = estimates.reduce((sum, { chance }) => sum + chance, 0) / PROBES;
    if (meanChance >= SUITABLE_CHANCE) return estimator;
  }
  return createEstimator(game, 'expert', ask);
}
