import { NO_PLAY_OUTS, type Tally } from '../play-out/tally.js';
import { workOf, type Trial } from '../play-out/trial.js';
import type { Ask } from './job.js';

/** Little enough to take about a frame, where there is no worker. */
const WORK_PER_JOB = 120_000;

interface Part {
  readonly trial: Trial;
  /** The place, in the list of trials, of the one that it was cut from. */
  readonly index: number;
}

/** Cuts long trials up, and puts short ones together. */
function* jobsOf(trials: readonly Trial[]): Generator<Part[]> {
  let parts: Part[] = [];
  let room = WORK_PER_JOB;
  for (const [index, trial] of trials.entries()) {
    const work = workOf(trial);
    for (let done = 0; done < trial.playOuts;) {
      const playOuts = Math.min(trial.playOuts - done, Math.ceil(room / work));
      parts.push({ trial: { ...trial, seed: trial.seed + done, playOuts }, index });
      done += playOuts;
      room -= playOuts * work;
      if (room > 0) continue;
      yield parts;
      parts = [];
      room = WORK_PER_JOB;
    }
  }
  if (parts.length > 0) yield parts;
}

function add(one = NO_PLAY_OUTS, other = NO_PLAY_OUTS): Tally {
  return { lasted: one.lasted + other.lasted, stalled: one.stalled + other.stalled };
}

/** The tally of each trial. It asks in short jobs, so that a hint need not wait long. */
export async function runTrials(trials: readonly Trial[], ask: Ask): Promise<Tally[]> {
  const totals: Tally[] = [];
  for (const parts of jobsOf(trials)) {
    const tallies = await ask({ kind: 'playOut', trials: parts.map(({ trial }) => trial) });
    for (const [at, { index }] of parts.entries()) totals[index] = add(totals[index], tallies[at]);
  }
  return totals;
}
