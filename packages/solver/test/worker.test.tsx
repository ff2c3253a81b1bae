import {
  createCoach,
  priceMoves,
  rankMoves,
  reviewGame,
  type CoachOptions,
  type Coach,
} from '@2048/solver';
import { expect, onTestFinished, test, vi } from 'vitest';
import { boardOf, directions, finished, forced, opening } from './boards.js';
import { aimlessGame } from './games.js';

interface Watched {
  readonly coach: Coach;
  /** What the page's workers did, in order. */
  readonly log: string[];
}

/** A coach whose real workers are watched, and load another script if one is given. */
function watchCoach(options: CoachOptions, script?: string): Watched {
  const log: string[] = [];
  class WatchedWorker extends Worker {
    constructor(url: URL, init: WorkerOptions) {
      super(script ?? url, init);
      log.push('start');
      this.addEventListener('message', () => log.push('answer'));
      this.addEventListener('error', () => log.push('error'));
    }

    override terminate(): void {
      log.push('end');
      super.terminate();
    }
  }
  vi.stubGlobal('Worker', WatchedWorker);
  const coach = createCoach(options);
  onTestFinished(() => {
    coach.dispose();
    vi.unstubAllGlobals();
  });
  return { coach, log };
}

function askEveryWay(coach: Coach): Promise<unknown[]> {
  return Promise.all(directions.map((direction) => coach.suggest(forced[direction])));
}

test('one worker starts on first use, and answers as rankMoves does', async () => {
  const { coach, log } = watchCoach({ depth: 2 });
  expect(log).toEqual([]);
  const board = boardOf('0 8 16 32 / 16 64 128 2 / 32 8 16 64 / 64 4 32 8');
  for (const fourChance of [0, 1]) {
    const [best] = rankMoves(board, { depth: 2, fourChance });
    expect(await coach.suggest(board, { fourChance })).toBe(best?.direction);
  }
  expect(await coach.suggest(finished)).toBeNull();
  expect(log).toEqual(['start', 'answer', 'answer', 'answer']);
});

test('a review, a comparison and prices come from a worker, the same as from this thread', async () => {
  const { coach, log } = watchCoach({});
  const game = aimlessGame({ seed: 1, rules: { rows: 3, cols: 3 } }, 20);
  const here = { worker: null };
  expect(await reviewGame(game)).toEqual(await reviewGame(game, here));
  expect(await coach.compare(opening)).toEqual(await createCoach(here).compare(opening));
  expect(await coach.priceMoves(forced.up)).toEqual(priceMoves(forced.up));
  expect(log.join(' ')).toMatch(/^start (answer )+end start answer answer$/);
});

test('requests made together each get their own answer', async () => {
  expect(await askEveryWay(watchCoach({}).coach)).toEqual(directions);
});

test('a long search that is cancelled does not hold up the next', async () => {
  const { coach, log } = watchCoach({ timeMs: 600_000 });
  const stale = new AbortController();
  const cancelled = coach.suggest(opening, { signal: stale.signal });
  stale.abort();
  await expect(cancelled).rejects.toHaveProperty('name', 'AbortError');
  expect(await coach.suggest(forced.down)).toBe('down');
  expect(log).toEqual(['start', 'end', 'start', 'answer']);
});

test('a disposed coach starts a new worker when it is used again', async () => {
  const { coach, log } = watchCoach({ depth: 1 });
  const pending = coach.suggest(forced.up);
  coach.dispose();
  const later = coach.suggest(forced.left);
  await expect(pending).rejects.toHaveProperty('name', 'AbortError');
  expect(await later).toBe('left');
  expect(log).toEqual(['start', 'end', 'start', 'answer']);
});

test.each([
  ['is not found', '/no-such-worker.js', ['start', 'error', 'end']],
  ['throws', 'data:text/javascript,onmessage = () => { throw 0 }', ['start', 'error', 'end']],
  ['cannot be made', 'http://[', []],
])('where the worker %s, the page answers every request', async (_, script, events) => {
  const { coach, log } = watchCoach({ depth: 1 }, script);
  expect(await askEveryWay(coach)).toEqual(directions);
  expect(await coach.suggest(forced.up)).toBe('up');
  expect(log).toEqual(events);
});
