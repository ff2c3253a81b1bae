import type { Question, RankedMove } from './question.js';
import { deepen } from './search/deepen.js';

/** Answers one question at a time: in a worker if it can, or else on this thread. */
export interface Thinker {
  /** Calls back once, and never before it returns. */
  think(question: Question, onAnswer: (moves: RankedMove[]) => void): void;
  /** Ends the worker, and drops the question in hand. */
  stop(): void;
}

/** Short enough to leave most of a frame to the page. */
const FALLBACK_MS = 5;
/** How late an answer may be. A worker that hangs while loading, or is killed, fires no event. */
const PATIENCE_MS = 2000;
/** The longest delay that `setTimeout` takes. */
const MAX_DELAY_MS = 2 ** 31 - 1;

function startWorker(): Worker | null {
  try {
    // Bundlers find the worker by this exact form.
    return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  } catch {
    return null;
  }
}

export function startThinker(): Thinker {
  let worker = startWorker();
  let task: { question: Question; onAnswer: (moves: RankedMove[]) => void } | null = null;
  // The question that the worker owes an answer to. Until that comes, it is sent no other.
  let owed: Question | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function finish(moves: RankedMove[]): void {
    const finished = task;
    task = null;
    clearTimeout(timer);
    finished?.onAnswer(moves);
  }

  // A timer even with no delay, so that a loop of suggestions lets the page draw and take input.
  function fallBackAfter(delayMs: number): void {
    clearTimeout(timer);
    if (!task) return;
    const short = { ...task.question, timeMs: Math.min(task.question.timeMs, FALLBACK_MS) };
    timer = setTimeout(() => finish(deepen(short)), Math.min(delayMs, MAX_DELAY_MS));
  }

  function endWorker(): void {
    worker?.terminate();
    worker = null;
    fallBackAfter(0);
  }

  worker?.addEventListener('message', ({ data }: MessageEvent<RankedMove[]>) => {
    const onTime = owed === task?.question;
    owed = null;
    if (onTime) finish(data);
  });
  worker?.addEventListener('error', (event) => {
    // Handled here, so the host's own error handlers do not hear of it.
    event.preventDefault();
    endWorker();
  });

  return {
    think(question, onAnswer): void {
      task = { question, onAnswer };
      if (!worker || owed) return fallBackAfter(0);
      owed = question;
      worker.postMessage(question);
      fallBackAfter(question.timeMs + PATIENCE_MS);
    },
    stop(): void {
      task = null;
      endWorker();
    },
  };
}
