import { getEventListeners } from 'node:events';
import { createCoach, rankMoves } from '@2048/solver';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { boardOf, directions, finished, forced, opening } from './boards.js';

/** A worker that answers only when told to. The real one is tested in the browser. */
class SilentWorker extends EventTarget {
  static started: SilentWorker[] = [];
  readonly postMessage = vi.fn();
  readonly terminate = vi.fn();

  constructor() {
    super();
    SilentWorker.started.push(this);
  }

  answer(direction: string): void {
    this.dispatchEvent(new MessageEvent('message', { data: [{ direction, value: 0 }] }));
  }
}

describe('with no Worker, as on a server', () => {
  test('it answers as rankMoves does, and null on a finished board', async () => {
    const { suggest } = createCoach({ depth: 1 });
    vi.spyOn(performance, 'now').mockReturnValue(0);
    expect(await suggest(opening)).toBe(rankMoves(opening, { depth: 1 })[0]?.direction);
    expect(await suggest(finished)).toBeNull();
  });

  test('the search is short, whatever timeMs says', async () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now++);
    await createCoach({ timeMs: 1000 }).suggest(opening);
    expect(now).toBeLessThan(10);
  });

  test('other tasks run between suggestions', async () => {
    const task = vi.fn();
    setTimeout(task);
    await createCoach().suggest(forced.up);
    expect(task).toHaveBeenCalled();
  });

  test('it answers for the board as it was when asked', async () => {
    const board = forced.up.map((row) => [...row]);
    const answer = createCoach().suggest(board);
    board.reverse();
    expect(await answer).toBe('up');
  });

  test('bad input is refused, and the coach works on', async () => {
    expect(() => createCoach({ timeMs: -1 })).toThrow('timeMs must be');
    const { suggest } = createCoach();
    await expect(suggest(boardOf('2 3 / 0 0'))).rejects.toThrow('board[0][1] must be');
    await expect(suggest(opening, { fourChance: 2 })).rejects.toThrow('fourChance must be');
    expect(await suggest(forced.left)).toBe('left');
  });
});

describe('with a worker', () => {
  beforeEach(() => {
    SilentWorker.started = [];
    vi.stubGlobal('Worker', SilentWorker);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  });

  test('cancelled requests reject at once, and never reach it', async () => {
    const { suggest } = createCoach();
    const stale = new AbortController();
    const cancelled = directions.map((each) => suggest(forced[each], { signal: stale.signal }));
    const fresh = suggest(opening);
    stale.abort();
    cancelled.push(suggest(opening, { signal: stale.signal }));
    for (const request of cancelled) await expect(request).rejects.toBe(stale.signal.reason);

    const [worker] = SilentWorker.started;
    worker?.answer('up');
    worker?.answer('down');
    expect(await fresh).toBe('down');
    expect(worker?.postMessage).toHaveBeenCalledTimes(2);
  });

  test('cancelling many long searches starts one more worker, for the request that is left', async () => {
    const { suggest } = createCoach({ timeMs: 1000 });
    const stale = new AbortController();
    const cancelled = directions.map((each) => suggest(forced[each], { signal: stale.signal }));
    const fresh = suggest(opening);
    stale.abort();
    await Promise.allSettled(cancelled);
    expect(SilentWorker.started).toHaveLength(2);
    SilentWorker.started[1]?.answer('down');
    expect(await fresh).toBe('down');
  });

  test('while it hangs, this thread answers, and its late answer goes to nobody', async () => {
    const { suggest } = createCoach();
    const answers = Promise.all([suggest(forced.up), suggest(forced.left)]);
    await vi.advanceTimersByTimeAsync(2100);
    expect(await answers).toEqual(['up', 'left']);

    const [worker] = SilentWorker.started;
    const during = suggest(forced.right);
    worker?.answer('up');
    await vi.advanceTimersByTimeAsync(0);
    expect(await during).toBe('right');

    const after = suggest(opening);
    worker?.answer('down');
    expect(await after).toBe('down');
    expect(worker?.postMessage).toHaveBeenCalledTimes(2);
  });

  test('dispose rejects what is pending, and leaves no worker, timer or listener', async () => {
    const { suggest, dispose } = createCoach();
    const { signal } = new AbortController();
    const pending = [suggest(opening, { signal }), suggest(opening, { signal })];
    expect(getEventListeners(signal, 'abort')).toHaveLength(2);
    dispose();
    for (const request of pending)
      await expect(request).rejects.toHaveProperty('name', 'AbortError');
    expect(SilentWorker.started[0]?.terminate).toHaveBeenCalledOnce();
    expect(vi.getTimerCount()).toBe(0);
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });
});

describe('the warning', () => {
  test.each([
    ['cannot start', () => JSON.parse('{'), 'did not start (SyntaxError'],
    ['hangs', () => new SilentWorker(), 'does not answer'],
  ])('comes once, with the cause, when the worker %s', async (_, worker, cause) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { suggest, dispose } = createCoach({ worker });
    for (const direction of directions) {
      const answer = suggest(forced[direction]);
      await vi.advanceTimersByTimeAsync(2100);
      expect(await answer).toBe(direction);
      dispose();
    }
    expect(console.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(cause));
  });

  test("does not come when the host's worker answers, or the host wants none", async () => {
    const worker = new SilentWorker();
    const answer = createCoach({ worker: () => worker }).suggest(opening);
    worker.answer('down');
    expect(await answer).toBe('down');
    expect(await createCoach({ worker: null }).suggest(forced.up)).toBe('up');
    expect(console.warn).not.toHaveBeenCalled();
  });
});

beforeEach(() => {
  vi.spyOn(console, 'warn').mockReturnValue();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});
