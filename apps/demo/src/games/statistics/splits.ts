import type { Rules } from '@2048/core';
import * as v from 'valibot';
import { wholeNumber, type Format } from '../format.js';
import { createStored } from '../../ui/storage/stored.js';

/** A game and the ten earlier ones that can be brought back. */
export const MAX_RUNS = 11;

/** The milliseconds played when each milestone tile was first made. */
const timesShape = v.record(v.string(), wholeNumber());
const boardShape = v.object({
  /** The games that were timed from their first move, latest first. */
  runs: v.array(v.object({ seed: v.string(), times: timesShape })),
  /** The best of the runs that are no longer listed. */
  older: timesShape,
});

type Times = v.InferOutput<typeof timesShape>;
/** By the name of each category. */
export type Splits = Readonly<Record<string, v.InferOutput<typeof boardShape>>>;

export const splitsFormat: Format<Splits> = {
  key: '2048:splits',
  migrations: [],
  shape: v.record(v.string(), boardShape),
  empty: {},
};

export const storedSplits = createStored(splitsFormat);

/** The milestones are the target, the four tiles before it, and every tile beyond. */
export function firstMilestone({ target }: Rules): number {
  return Math.max(8, target / 16);
}

export function fastest(all: readonly Times[]): Times {
  const best: Times = {};
  for (const [tile, ms] of all.flatMap((times) => Object.entries(times)))
    best[tile] = Math.min(ms, best[tile] ?? ms);
  return best;
}

/** Begins to time a game. An earlier try at the same seed is kept only in the best times. */
export function startRun(splits: Splits, name: string, seed: string): Splits {
  const { runs = [], older = {} } = splits[name] ?? {};
  const kept = runs.filter((run) => run.seed !== seed).slice(0, MAX_RUNS - 1);
  const dropped = runs.filter((run) => !kept.includes(run)).map(({ times }) => times);
  return {
    ...splits,
    [name]: { runs: [{ seed, times: {} }, ...kept], older: fastest([older, ...dropped]) },
  };
}

/** Notes a tile's first time. A game that was not timed from its start has no splits. */
export function addSplit(
  splits: Splits,
  name: string,
  seed: string,
  tile: number,
  ms: number,
): Splits {
  const board = splits[name];
  const own = board?.runs.find((run) => run.seed === seed);
  if (!board || !own || tile in own.times) return splits;
  const runs = board.runs.map((run) =>
    run === own ? { seed, times: { ...run.times, [tile]: ms } } : run,
  );
  return { ...splits, [name]: { ...board, runs } };
}

/** A game's times, and the best of all the other games. */
export function splitsOf(splits: Splits, name: string, seed: string): { own: Times; best: Times } {
  const { runs = [], older = {} } = splits[name] ?? {};
  const others = runs.filter((run) => run.seed !== seed).map(({ times }) => times);
  return {
    own: runs.find((run) => run.seed === seed)?.times ?? {},
    best: fastest([older, ...others]),
  };
}
