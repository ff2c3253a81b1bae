import { timeLimitOf, type Answer, type Answers, type Ask, type Job } from './job.js';
import { startRunner, type Runner, type RunnerOptions } from './runner.js';

/** Hands jobs to a worker one at a time, so that those still waiting can be cancelled. */
export interface Queue {
  /** What is asked through this rejects with the signal's reason as soon as it aborts. */
  askUntil(signal?: AbortSignal): Ask;
  /** Ends the worker and rejects what is pending. The next job starts a new worker. */
  clear(reason?: unknown): void;
}

interface Request {
  readonly job: Job;
  readonly signal: AbortSignal | undefined;
  resolve(answer: Answer): void;
  reject(reason: unknown): void;
}

/** If a cancelled search may take longer than this, its worker is ended rather than waited for. */
const RESTART_MS = 100;

/** Starts nothing until the first job. Throws if `worker` is of the wrong kind. */
export function createQueue(options: RunnerOptions): Queue {
  if (options.worker && typeof options.worker !== 'function') {
    throw new TypeError('worker must be a function that starts a Worker, or null');
  }
  const waiting = new Set<Request>();
  let current: Request | undefined;
  let runner: Runner | undefined;

  function serveNext(): void {
    // Requests that share a signal are cancelled one by one, so an aborted one may still be waiting.
    current = [...waiting].find(({ signal }) => !signal?.aborted);
    if (!current) return;
    waiting.delete(current);
    runner ??= startRunner(options);
    runner.run(current.job, (answer) => {
      current?.resolve(answer);
      serveNext();
    });
  }

  function stopRunner(): void {
    runner?.stop();
    runner = current = undefined;
  }

  function cancel(request: Request, reason: unknown): void {
    request.reject(reason);
    waiting.delete(request);
    if (request !== current || timeLimitOf(request.job) <= RESTART_MS) return;
    stopRunner();
    serveNext();
  }

  return {
    askUntil: (signal) => (job) =>
      new Promise((resolve, reject) => {
        if (signal?.aborted) throw signal.reason;
        const onAbort = (): void => cancel(request, signal?.reason);
        const request: Request = {
          job,
          signal,
          resolve(answer: Answers[typeof job.kind]) {
            signal?.removeEventListener('abort', onAbort);
            resolve(answer);
          },
          reject(reason) {
            signal?.removeEventListener('abort', onAbort);
            reject(reason);
          },
        };
        signal?.addEventListener('abort', onAbort);
        waiting.add(request);
        if (!current) serveNext();
      }),
    clear(reason): void {
      for (const request of [current, ...waiting]) request?.reject(reason);
      waiting.clear();
      stopRunner();
    },
  };
}
