import { turnsOf, type Game } from '@2048/core';
import type { Strength } from '../play-out/player.js';
import { boardOf } from '../board.js';
import type { Ask } from '../worker/job.js';
import { createQueue } from '../worker/queue.js';
import type { WorkerOption } from '../worker/runner.js';
import { addPoints, evenSteps, nextPositions, type Chance } from './curve.js';
import { chooseEstimator } from './estimator.js';
import { accuracyOf } from './grade.js';
import type { PlayedTurn, ReviewedMove } from './review-move.js';
import { findSetbacks, type Setback } from './setbacks.js';
import { findTurningPoints, type TurningPoint } from './turning-points.js';

/** Rises whenever a game would get another review than before. Store it beside what you keep of one. */
export const reviewVersion: number = 1;

/** What the coach makes of a game. */
export interface Review {
  /** From 0 to 100: the mean quality of the moves that had a choice, or 100 if none had. */
  readonly accuracy: number;
  /** `moves[n]` reviews the turn made from position `n`. */
  readonly moves: readonly ReviewedMove[];
  /** The chance of lasting, at some positions from the first to the last. */
  readonly chances: readonly Chance[];
  /** At most three, the costliest first, and ten or more moves apart. */
  readonly turningPoints: readonly TurningPoint[];
  /** At most three unlucky tiles, in the order that they came. */
  readonly setbacks: readonly Setback[];
  /** Every chance is that of a player of this strength lasting `horizon` more moves. */
  readonly strength: Strength;
  readonly horizon: number;
  /** Roughly how much of the work is done, from 0 to 1. Only a finished review has 1. */
  readonly progress: number;
}

/** How `reviewGame` runs. No option changes the result. */
export interface ReviewOptions extends WorkerOption {
  /** Cancels the review, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears the review so far, up to about 200 times: the curve, then the moves, and last the whole. */
  readonly onProgress?: (soFar: Review) => void;
}

/** Few enough to take about a frame, where there is no worker. */
const TURNS_PER_JOB = 16;
/** Each report copies the moves so far, so their number must not grow with the game. */
const MAX_REPORTS = 180;
/** The progress once each stage is done. */
const DONE = { curve: 0.2, moves: 0.5, setbacks: 0.6 };

function* batchesOf(game: Game): Generator<PlayedTurn[]> {
  let batch: PlayedTurn[] = [];
  for (const { before, turn } of turnsOf(game)) {
    const played = turn.type === 'move' ? turn.direction : null;
    batch.push({ board: boardOf(before), played });
    if (batch.length < TURNS_PER_JOB) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Draws the curve, grades the moves, and then plays out the moments that the grades make suspect. */
async function runReview(game: Game, ask: Ask, options: ReviewOptions): Promise<Review> {
  const estimator = await chooseEstimator(game, ask);
  const { strength, horizon } = estimator;
  let review: Review = {
    accuracy: 100,
    moves: [],
    chances: [],
    turningPoints: [],
    setbacks: [],
    strength,
    horizon,
    progress: 0,
  };
  function report(news: Partial<Review>): void {
    options.signal?.throwIfAborted();
    review = { ...review, ...news };
    options.onProgress?.(review);
  }

  for (let positions = evenSteps(game.length); positions.length > 0;) {
    const chances = await addPoints(review.chances, positions, estimator);
    report({ chances, progress: (review.progress + DONE.curve) / 2 });
    positions = nextPositions(chances, estimator);
  }

  const moves: ReviewedMove[] = [];
  for (const turns of batchesOf(game)) {
    moves.push(...(await ask({ kind: 'review', turns })));
    const nextReport = Math.min(review.moves.length + game.length / MAX_REPORTS, game.length);
    if (moves.length < nextReport) continue;
    const progress = DONE.curve + ((DONE.moves - DONE.curve) * moves.length) / game.length;
    report({ moves: [...moves], accuracy: accuracyOf(moves), progress });
  }

  const setbacks = await findSetbacks(game, moves, estimator);
  report({ progress: DONE.setbacks });
  const turningPoints = await findTurningPoints(moves, estimator);
  const sides = [...turningPoints, ...setbacks].flatMap(({ position }) => [position, position + 1]);
  const chances = await addPoints(review.chances, sides, estimator);
  report({ chances, turningPoints, setbacks, progress: 1 });
  return review;
}

/**
 * Grades every turn of a game's history, undone ones too, and finds where the game turned. It works in a
 * worker where there is one, and otherwise in short slices on this thread. The same game always gets the
 * same review.
 */
export async function reviewGame(game: Game, options: ReviewOptions = {}): Promise<Review> {
  if (!game?.history) throw new TypeError('game must be a Game, as createGame and parseGame give');
  const queue = createQueue({ worker: options.worker });
  try {
    const review = await runReview(game, queue.askUntil(options.signal), options);
    options.signal?.throwIfAborted();
    return review;
  } finally {
    queue.clear();
  }
}
