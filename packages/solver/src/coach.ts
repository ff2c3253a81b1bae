import type { Board, Direction } from '@2048/core';
import { toPrices, trialsFor, type PricedMove, type PriceOptions } from './play-out/price-moves.js';
import { flatten, type SpawnOptions } from './board.js';
import type { ComparedMove } from './review/compare.js';
import { createLimits, type Limits } from './search/rank-moves.js';
import { createQueue } from './worker/queue.js';
import { runTrials } from './worker/run-trials.js';
import { FALLBACK_MS, type WorkerOption } from './worker/runner.js';

/** How long a coach searches for each suggestion, and where. */
export interface CoachOptions extends Limits, WorkerOption {}

/** What goes with one request. */
export interface SuggestOptions extends SpawnOptions {
  /** Cancels the request, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Suggests moves without holding up the page. */
export interface Coach {
  /** The best move, or null on a finished board. Rejects if the board is malformed. */
  suggest(this: void, board: Board, options?: SuggestOptions): Promise<Direction | null>;
  /** The legal moves, best first, as a review would grade them. Rejects as `suggest` does. */
  compare(this: void, board: Board, options?: SuggestOptions): Promise<readonly ComparedMove[]>;
  /** What `priceMoves` gives, worked out in the worker. Rejects where that would throw. */
  priceMoves(
    this: void,
    board: Board,
    options?: PriceOptions & SuggestOptions,
  ): Promise<readonly PricedMove[]>;
  /** Ends the worker and rejects what is pending with an `AbortError`. The coach stays usable. */
  dispose(this: void): void;
}

/** Makes a coach, which starts its worker on first use. Throws if an option is out of range. */
export function createCoach(options: CoachOptions = {}): Coach {
  const limits = createLimits(options);
  let warned = false;

  function warnOnce(cause: string): void {
    if (warned) return;
    warned = true;
    console.warn(
      `@2048/solver: the coach's worker ${cause}, so it searches on this thread, for at most ` +
        `${FALLBACK_MS} ms a move. Give createCoach a \`worker\` that runs "@2048/solver/worker", ` +
        'or `worker: null` to accept this.',
    );
  }

  const queue = createQueue({ worker: options.worker, onWeakSearch: warnOnce });
  return {
    async suggest(board, request = {}): Promise<Direction | null> {
      const ask = queue.askUntil(request.signal);
      const [best] = await ask({ kind: 'rank', board: flatten(board, request), limits });
      return best?.direction ?? null;
    },
    async compare(board, request = {}): Promise<readonly ComparedMove[]> {
      const ask = queue.askUntil(request.signal);
      return ask({ kind: 'compare', board: flatten(board, request) });
    },
    async priceMoves(board, request = {}): Promise<readonly PricedMove[]> {
      // A finished board makes no job, so the queue would not see the signal.
      request.signal?.throwIfAborted();
      const trials = trialsFor(board, request);
      return toPrices(trials, await runTrials(trials, queue.askUntil(request.signal)));
    },
    dispose(): void {
      queue.clear(new DOMException('The coach was disposed.', 'AbortError'));
    },
  };
}
