import { playOut, prepare, type Trial } from './trial.js';

/** How many of some play-outs lasted, and how many were lost without making the next tile. */
export interface Tally {
  readonly lasted: number;
  readonly stalled: number;
}

/** A tally as shares of its play-outs. */
export interface Estimate {
  readonly chance: number;
  readonly stallChance: number;
  /** The standard error of `chance`. */
  readonly error: number;
}

export const NO_PLAY_OUTS: Tally = { lasted: 0, stalled: 0 };

export function tallyOf(trial: Trial): Tally {
  const ready = prepare(trial);
  const counts = { lasted: 0, stalled: 0, lost: 0 };
  for (let index = 0; index < trial.playOuts; index++) counts[playOut(ready, index)]++;
  return counts;
}

export function estimateOf({ lasted, stalled }: Tally, playOuts: number): Estimate {
  const chance = lasted / playOuts;
  // Counts one more play-out each way, so that a few that all agree do not pass for certainty.
  const share = (chance * playOuts + 1) / (playOuts + 2);
  const error = Math.sqrt((share * (1 - share)) / playOuts);
  return { chance, stallChance: stalled / playOuts, error };
}
