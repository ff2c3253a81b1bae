import type { Board, Direction } from '@2048/core';
import { createLimits, createQuestion, type Limits, type Question } from './question.js';
import { startThinker, type Thinker } from './thinker.js';

/** How long a coach thinks about each board. */
export type CoachOptions = Limits;

/** What goes with one request. */
export interface SuggestOptions {
  /** The chance, from 0 to 1, that a new tile is a 4. Default 0.1. */
  readonly fourChance?: number;
  /** Cancels the request, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Suggests moves without holding up the page. */
export interface Coach {
  /** The best move, or null on a finished board. Rejects if the board is malformed. */
  suggest(this: void, board: Board, options?: SuggestOptions): Promise<Direction | null>;
  /** Ends the worker and rejects what is pending with an `AbortError`. The coach stays usable. */
  dispose(this: void): void;
}

interface Request {
  readonly question: Question;
  readonly signal: AbortSignal | undefined;
  resolve(direction: Direction | null): void;
  reject(reason: unknown): void;
}

/** A cancelled search that may take longer than this is worth a new worker to be rid of. */
const RESTART_MS = 100;

/** Makes a coach, which starts its worker on first use. Throws if an option is out of range. */
export function createCoach(options: CoachOptions = {}): Coach {
  const limits = createLimits(options);
  // Requests wait here and not in the worker, where a cancelled one could not be taken back.
  const waiting = new Set<Request>();
  let current: Request | undefined;
  let thinker: Thinker | undefined;

  function serveNext(): void {
    // A signal that cancels many requests tells them one by one.
    current = [...waiting].find(({ signal }) => !signal?.aborted);
    if (!current) return;
    waiting.delete(current);
    thinker ??= startThinker();
    thinker.think(current.question, ([best]) => {
      current?.resolve(best?.direction ?? null);
      serveNext();
    });
  }

  function stopThinker(): void {
    thinker?.stop();
    thinker = current = undefined;
  }

  function cancel(request: Request, reason: unknown): void {
    request.reject(reason);
    waiting.delete(request);
    if (request !== current || limits.timeMs <= RESTART_MS) return;
    stopThinker();
    serveNext();
  }

  return {
    async suggest(board, { fourChance, signal } = {}): Promise<Direction | null> {
      if (signal?.aborted) throw signal.reason;
      const question = createQuestion(board, fourChance, limits);
      const settled = new AbortController();
      return new Promise<Direction | null>((resolve, reject) => {
        const request = { question, signal, resolve, reject };
        signal?.addEventListener('abort', () => cancel(request, signal.reason), {
          signal: settled.signal,
        });
        waiting.add(request);
        if (!current) serveNext();
      }).finally(() => settled.abort());
    },
    dispose(): void {
      const reason = new DOMException('The coach was disposed.', 'AbortError');
      for (const request of [current, ...waiting]) request?.reject(reason);
      waiting.clear();
      stopThinker();
    },
  };
}
