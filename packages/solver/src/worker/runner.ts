import { doJob, timeLimitOf, type Answer, type Job } from './job.js';
import { startWorker } from './start-worker.js';

/** Where the work is done. */
export interface WorkerOption {
  /**
   * Starts a worker that runs `@2048/solver/worker`, where the bundler does not find it by itself.
   * `null` keeps the work on the calling thread.
   */
  readonly worker?: (() => Worker) | null;
}

export interface RunnerOptions extends WorkerOption {
  /** Hears why the worker is not answering, when this thread ranks moves with a shorter search. */
  readonly onWeakSearch?: (cause: string) => void;
}

/** Runs one job at a time: in a worker if it can, or else on this thread. */
export interface Runner {
  /** Calls back once, and never before it returns. */
  run(job: Job, onAnswer: (answer: Answer) => void): void;
  /** Ends the worker, and drops the job that it was doing. */
  stop(): void;
}

/** Short enough to leave most of a frame to the page. */
export const FALLBACK_MS = 5;
/** How late an answer may be. A worker that hangs while loading, or is killed, fires no event. */
const PATIENCE_MS = 2000;
/** The longest delay that `setTimeout` takes. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export function startRunner({ worker: start = startWorker, onWeakSearch }: RunnerOptions): Runner {
  let worker: Worker | null = null;
  let task: { job: Job; onAnswer: (answer: Answer) => void } | null = null;
  // The job that was last sent to the worker, until it answers. Meanwhile it is sent no other.
  let unanswered: Job | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let trouble = 'does not answer';

  function finish(answer: Answer): void {
    const finished = task;
    task = null;
    clearTimeout(timer);
    finished?.onAnswer(answer);
  }

  function doHere(job: Job): Answer {
    if (job.kind !== 'rank') return doJob(job);
    if (start) onWeakSearch?.(trouble);
    const timeMs = Math.min(job.limits.timeMs, FALLBACK_MS);
    return doJob({ ...job, limits: { ...job.limits, timeMs } });
  }

  // A timer even with no delay, so that a loop of jobs lets the page draw and take input.
  function fallBackAfter(delayMs: number): void {
    clearTimeout(timer);
    if (!task) return;
    const { job } = task;
    timer = setTimeout(() => finish(doHere(job)), Math.min(delayMs, MAX_DELAY_MS));
  }

  function endWorker(): void {
    worker?.terminate();
    worker = null;
    fallBackAfter(0);
  }

  try {
    worker = start?.() ?? null;
  } catch (error) {
    trouble = `did not start (${String(error)})`;
  }
  worker?.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
    const onTime = unanswered === task?.job;
    unanswered = null;
    if (onTime) finish(data);
  });
  worker?.addEventListener('error', (event) => {
    // Handled here, so the host's own error handlers do not hear of it.
    event.preventDefault();
    trouble = event.message ? `failed (${event.message})` : 'did not load';
    endWorker();
  });

  return {
    run(job, onAnswer): void {
      task = { job, onAnswer };
      if (!worker || unanswered) return fallBackAfter(0);
      unanswered = job;
      worker.postMessage(job);
      fallBackAfter(timeLimitOf(job) + PATIENCE_MS);
    },
    stop(): void {
      task = null;
      endWorker();
    },
  };
}
