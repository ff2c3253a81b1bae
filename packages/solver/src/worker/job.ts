import type { Direction } from '@2048/core';
import { findExample, type Example } from '../play-out/example.js';
import { tallyOf, type Tally } from '../play-out/tally.js';
import type { Trial } from '../play-out/trial.js';
import type { FlatBoard } from '../board.js';
import { compareMoves, type ComparedMove } from '../review/compare.js';
import { judgeTurn, type PlayedTurn, type ReviewedMove } from '../review/review-move.js';
import { rank, type Limits, type RankedMove } from '../search/rank-moves.js';

/** A piece of work, as plain data that can be sent to a worker. */
export type Job =
  | { readonly kind: 'rank'; readonly board: FlatBoard; readonly limits: Required<Limits> }
  | { readonly kind: 'compare'; readonly board: FlatBoard }
  | { readonly kind: 'review'; readonly turns: readonly PlayedTurn[] }
  | { readonly kind: 'playOut'; readonly trials: readonly Trial[] }
  | { readonly kind: 'example'; readonly trial: Trial; readonly best: Direction };

/** The answer to each kind of job. */
export interface Answers {
  readonly rank: RankedMove[];
  readonly compare: ComparedMove[];
  readonly review: ReviewedMove[];
  readonly playOut: Tally[];
  readonly example: Example | null;
}

export type Answer = Answers[Job['kind']];

/** Has a job done, by a worker or else on this thread. */
export type Ask = <Kind extends Job['kind']>(job: Job & { kind: Kind }) => Promise<Answers[Kind]>;

export function doJob(job: Job): Answer {
  if (job.kind === 'rank') return rank(job.board, job.limits);
  if (job.kind === 'compare') return compareMoves(job.board);
  if (job.kind === 'review') return job.turns.map(judgeTurn);
  if (job.kind === 'playOut') return job.trials.map(tallyOf);
  return findExample(job.trial, job.best);
}

/** How long a job is allowed to search. Only a ranking goes by the clock: the others are short. */
export function timeLimitOf(job: Job): number {
  return job.kind === 'rank' ? job.limits.timeMs : 0;
}
