import { hashText, reduce, type Direction, type Game } from '@2048/core';
import type { Example } from '../play-out/example.js';
import type { Strength } from '../play-out/player.js';
import { horizonFor, workOf, type Start, type Trial } from '../play-out/trial.js';
import { positionOf, type Position } from '../position.js';
import type { Queue } from '../worker/queue.js';
import { runTrials } from '../worker/run-trials.js';

/** Plays out the positions of one game, with a player of one strength. */
export interface PlayOuts {
  readonly strength: Strength;
  readonly horizon: number;
  /** How many play-outs the whole review can afford. It depends on the game, and never on a clock. */
  readonly budget: number;
  positionAt(this: void, position: number): Position;
  /** The chance of lasting from each start. Those that are given the same `luck` get the same tiles. */
  chancesOf(this: void, starts: readonly Start[], count: number, luck: string): Promise<number[]>;
  /** A play-out from a start that is lost, beside one that begins with `best` and lasts. */
  exampleOf(this: void, start: Start, best: Direction): Promise<Example | null>;
}

/** The work for a game of 1,000 turns. It grows with the square root of the length. */
const WORK = 16_000_000;
/** A player suits a game if its mean chance at some of the positions is at least `USUAL_CHANCE`. */
const PROBES = 16;
const PROBE_SHARE = 0.01;
const USUAL_CHANCE = 0.6;

function createPlayOuts(
  game: Game,
  strength: Strength,
  queue: Queue,
  signal?: AbortSignal,
): PlayOuts {
  const horizon = horizonFor(game.state.rules);
  const positionAt = (to: number): Position => positionOf(reduce(game, { type: 'seek', to }).state);
  const work = workOf({ position: positionAt(game.length), strength, horizon });

  function trialOf(start: Start, playOuts: number, luck: string): Trial {
    return { ...start, strength, horizon, playOuts, seed: hashText(`${luck} play-outs`) };
  }

  return {
    strength,
    horizon,
    budget: (WORK * Math.sqrt((game.length + 1) / 1000)) / work,
    positionAt,
    exampleOf: (start, best) =>
      queue.ask({ kind: 'example', trial: trialOf(start, 100, 'example'), best }, signal),
    async chancesOf(starts, count, luck): Promise<number[]> {
      const trials = starts.map((start) => trialOf(start, count, luck));
      return (await runTrials(queue, trials, signal)).map((survivors) => survivors / count);
    },
  };
}

/** The weakest player that mostly lasts from the game's positions. A weaker one's curve would lie near 0. */
export async function choosePlayer(
  game: Game,
  queue: Queue,
  signal?: AbortSignal,
): Promise<PlayOuts> {
  for (const strength of ['casual', 'skilled'] as const) {
    const playOuts = createPlayOuts(game, strength, queue, signal);
    const starts = Array.from({ length: PROBES }, (_, index) => ({
      position: playOuts.positionAt(Math.floor(((index + 0.5) * game.length) / PROBES)),
    }));
    const count = Math.ceil((PROBE_SHARE * playOuts.budget) / PROBES);
    const chances = await playOuts.chancesOf(starts, count, 'strength');
    if (chances.reduce((sum, chance) => sum + chance) / PROBES >= USUAL_CHANCE) return playOuts;
  }
  return createPlayOuts(game, 'expert', queue, signal);
}
