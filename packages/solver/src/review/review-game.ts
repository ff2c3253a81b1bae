import { turnsOf, type Game } from '@2048/core';
import { positionOf } from '../position.js';
import { createQueue } from '../worker/queue.js';
import type { WorkerOption } from '../worker/runner.js';
import { qualityOf } from './grade.js';
import type { PlayedTurn, ReviewedMove } from './review-move.js';

/** What the coach makes of a game. */
export interface Review {
  /** From 0 to 100: the mean quality of the moves that had a choice, or 100 if none had. */
  readonly accuracy: number;
  /** `moves[n]` reviews the turn made from position `n`. */
  readonly moves: readonly ReviewedMove[];
}

/** How `reviewGame` runs. No option changes the result. */
export interface ReviewOptions extends WorkerOption {
  /** Cancels the review, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears the review of the turns so far, up to about 200 times. The last call has them all. */
  readonly onProgress?: (soFar: Review) => void;
}

/** Few enough to take about a frame, where there is no worker. */
const TURNS_PER_JOB = 16;
/** Each report copies the moves so far, so their number must not grow with the game. */
const MAX_REPORTS = 200;

function* batchesOf(game: Game): Generator<PlayedTurn[]> {
  let batch: PlayedTurn[] = [];
  for (const { before, turn } of turnsOf(game)) {
    const played = turn.type === 'move' ? turn.direction : null;
    batch.push({ position: positionOf(before), played });
    if (batch.length < TURNS_PER_JOB) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

function summarize(moves: readonly ReviewedMove[]): Review {
  let quality = 0;
  let choices = 0;
  for (const { grade, loss } of moves) {
    if (grade === 'forced') continue;
    quality += qualityOf(loss);
    choices++;
  }
  return { accuracy: choices > 0 ? 100 * (quality / choices) : 100, moves: [...moves] };
}

/**
 * Grades every turn of a game's history, undone ones too. It works in a worker where there is one,
 * and otherwise in short slices on this thread. The same game always gets the same review.
 */
export async function reviewGame(game: Game, options: ReviewOptions = {}): Promise<Review> {
  const { signal, onProgress, worker } = options;
  if (!game?.history) throw new TypeError('game must be a Game, as createGame and parseGame give');
  if (signal?.aborted) throw signal.reason;
  const queue = createQueue({ worker });
  const moves: ReviewedMove[] = [];
  let nextReport = 0;
  try {
    for (const turns of batchesOf(game)) {
      moves.push(...(await queue.ask({ kind: 'review', turns }, signal)));
      if (moves.length < Math.min(nextReport, game.length)) continue;
      nextReport = moves.length + game.length / MAX_REPORTS;
      onProgress?.(summarize(moves));
    }
  } finally {
    queue.clear();
  }
  if (signal?.aborted) throw signal.reason;
  return summarize(moves);
}
