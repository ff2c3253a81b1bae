import { hashText, reduce, type Direction, type Game } from '@2048/core';
import type { Example } from '../play-out/example.js';
import type { Strength } from '../play-out/player.js';
import { horizonFor, workOf, type Start, type Trial } from '../play-out/trial.js';
import { positionOf, type Position } from '../position.js';
import type { Queue } from '../worker/queue.js';
import { runTrials } from '../worker/run-trials.js';

/** How the player fares from a start, as shares of its play-outs. */
export interface Odds {
  /** It lasts the horizon. */
  readonly chance: number;
  /** It loses without making the next tile. */
  readonly stallChance: number;
}

/** Plays out the positions of one game, with a player of one strength. */
export interface PlayOuts {
  readonly strength: Strength;
  readonly horizon: number;
  /** How many play-outs the whole review can afford. It depends on the game, and never on a clock. */
  readonly budget: number;
  positionAt(this: void, position: number): Position;
  /** Plays each start `count` times. `luck` names the new tiles and slips that they all get. */
  oddsOf(this: void, starts: readonly Start[], count: number, luck: string): Promise<Odds[]>;
  /** A play-out from a start that is lost, beside one that begins with `best` and lasts. */
  exampleOf(this: void, start: Start, best: Direction): Promise<Example | null>;
}

/** The work for a game of 1,000 turns, in the units of `workOf`. */
const WORK = 14_000_000;
/** Enough that a move which costs a few points all but surely loses one of them. */
const EXAMPLES = 120;
/** The player is chosen by this share of the budget, spent at this many positions of the game's second half. */
const PROBE_SHARE = 0.01;
const PROBES = 16;
/** A player suits a game if its mean chance at those positions is this or more. */
const SUITABLE_CHANCE = 0.38;

function createPlayOuts(
  game: Game,
  strength: Strength,
  queue: Queue,
  signal?: AbortSignal,
): PlayOuts {
  const horizon = horizonFor(game.state.rules);
  const positionAt = (to: number): Position => positionOf(reduce(game, { type: 'seek', to }).state);
  // Any game has only three turning points, so the work grows more slowly than its length.
  const work = WORK * Math.sqrt((game.length + 1) / 1000);

  function trialOf(start: Start, playOuts: number, luck: string): Trial {
    return { ...start, strength, horizon, playOuts, seed: hashText(`${luck} play-outs`) };
  }

  return {
    strength,
    horizon,
    budget: work / workOf({ position: positionAt(game.length), strength, horizon }),
    positionAt,
    async oddsOf(starts, count, luck): Promise<Odds[]> {
      const trials = starts.map((start) => trialOf(start, count, luck));
      const tallies = await runTrials(queue, trials, signal);
      return tallies.map(({ lasted, stalled }) => ({
        chance: lasted / count,
        stallChance: stalled / count,
      }));
    },
    exampleOf: (start, best) =>
      queue.ask({ kind: 'example', trial: trialOf(start, EXAMPLES, 'example'), best }, signal),
  };
}

/** Play-outs by the weakest player that often lasts in this game. A weaker one's curve would lie near 0. */
export async function choosePlayer(
  game: Game,
  queue: Queue,
  signal?: AbortSignal,
): Promise<PlayOuts> {
  for (const strength of ['casual', 'skilled'] as const) {
    const playOuts = createPlayOuts(game, strength, queue, signal);
    const starts = Array.from({ length: PROBES }, (_, index) => ({
      position: playOuts.positionAt(Math.floor((game.length / 2) * (1 + index / PROBES))),
    }));
    const count = Math.ceil((PROBE_SHARE * playOuts.budget) / PROBES);
    const odds = await playOuts.oddsOf(starts, count, 'strength');
    const meanChance = odds.reduce((sum, { chance }) => sum + chance, 0) / PROBES;
    if (meanChance >= SUITABLE_CHANCE) return playOuts;
  }
  return createPlayOuts(game, 'expert', queue, signal);
}
