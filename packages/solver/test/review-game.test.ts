import { createGame, presets, reduce, toBoard, turnsOf, type Game, type Rules } from '@2048/core';
import { rankMoves, reviewGame, reviewMove, type Review } from '@2048/solver';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { boardOf } from './boards.js';
import { aimlessGame, playOn, searchOn } from './games.js';

const game = aimlessGame({ seed: 1 }, 48);

/** A review as far as its grades, which spares most of the play-outs. */
function gradesOf(played: Game): Promise<Review> {
  return new Promise((resolve, reject) => {
    const request = new AbortController();
    function onProgress(soFar: Review): void {
      if (soFar.moves.length < played.length) return;
      resolve(soFar);
      request.abort();
    }
    reviewGame(played, { onProgress, signal: request.signal }).catch(reject);
  });
}

// One whole review of that game serves several tests.
const reports: Review[] = [];
/** For each report, how many timers that earlier reports set had run. */
const ticksAtReports: number[] = [];
let review: Review;

beforeAll(async () => {
  let ticks = 0;
  review = await reviewGame(game, {
    onProgress(soFar) {
      reports.push(soFar);
      ticksAtReports.push(ticks);
      setTimeout(() => ticks++);
    },
  });
}, 60_000);

afterEach(() => vi.restoreAllMocks());

describe('moves[n] is the review of the move from position n', () => {
  test.each<Partial<Rules>>([
    {},
    { rows: 2, cols: 2 },
    { rows: 4, cols: 3, ...presets.tally },
    { rows: 3, cols: 3, fourChance: 1, maxUndos: 0 },
    { rows: 5, cols: 5, maxMoves: 6 },
    { rows: 10, cols: 10, maxMoves: 6 },
  ])('under the rules %o', async (rules) => {
    const played = aimlessGame({ seed: 2, rules }, 20);
    const wanted = [...turnsOf(played)].map(({ before, turn }) =>
      reviewMove(toBoard(before), turn.direction, before.rules),
    );
    expect(wanted).toHaveLength(played.length);
    expect((await gradesOf(played)).moves).toEqual(wanted);
  });

  test('with tiles past 2^101', async () => {
    const board = boardOf('1 1 0 / 1 1 0 / 0 0 0').map((row) => row.map((one) => one * 2 ** 101));
    const played = aimlessGame({ seed: 1, board }, 12);
    expect(toBoard(played.state).flat()).toContain(2 ** 103);
    expect(rankMoves(toBoard(played.state), { depth: 2 })[0]?.value).toBeLessThan(Infinity);
    expect((await gradesOf(played)).accuracy).toBeGreaterThan(0);
  });

  test('but for a power-up, which is not graded', async () => {
    const board = boardOf('2 4 8 / 16 32 64 / 2 4 8');
    const stuck = createGame({ seed: 1, board, rules: { powerUps: true } });
    const removed = playOn(reduce(stuck, { type: 'remove', cell: 4 }), 1);
    const swapped = reduce(removed, { type: 'swap', cells: [0, 8] });
    const { moves, accuracy } = await gradesOf(swapped);
    expect(moves).toMatchObject([
      { played: null, best: null, grade: 'forced', loss: 0 },
      { played: removed.state.lastMove?.direction },
      { played: null, grade: 'forced', loss: 0 },
    ]);
    expect(accuracy).toBe((await gradesOf(removed)).accuracy);
  });
});

test('a review is the same whatever the clock, the position shown and the searches before', async () => {
  const large = aimlessGame({ seed: 1, rules: { rows: 6, cols: 6 } }, 2);
  const first = [review, await gradesOf(large)];
  rankMoves(toBoard(large.state), { depth: 1, fourChance: 1 });
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1e6));
  const rewound = reduce(game, { type: 'seek', to: 3 });
  expect([await reviewGame(rewound), await gradesOf(large)]).toEqual(first);
});

describe('accuracy', () => {
  test('is the mean quality of the moves that had a choice', async () => {
    const { accuracy, moves } = await gradesOf(
      aimlessGame({ seed: 3, board: boardOf('2 4 0 / 8 16 0') }),
    );
    const chosen = moves.filter(({ grade }) => grade !== 'forced');
    const total = chosen.reduce((sum, { loss }) => sum + (1 - loss) / (1 + 300 * loss), 0);
    expect(chosen.length).toBeLessThan(moves.length);
    expect(accuracy).toBeCloseTo((100 * total) / chosen.length, 9);
  });

  test('is 100 with nothing to grade', async () => {
    expect(await reviewGame(createGame({ seed: 1 }))).toMatchObject({
      accuracy: 100,
      moves: [],
      turningPoints: [],
      progress: 1,
    });
  });

  test.each([
    { side: 3, moves: 40, low: 60, high: 85 },
    { side: 4, moves: 80, low: 50, high: 90 },
  ])(
    'is low for aimless play and high for the solver, on $side×$side',
    async ({ side, moves, low, high }) => {
      const options = { seed: 1, rules: { rows: side, cols: side } };
      const good = searchOn(createGame(options), moves, 3);
      expect((await gradesOf(aimlessGame(options, moves))).accuracy).toBeLessThan(low);
      expect((await gradesOf(good)).accuracy).toBeGreaterThan(high);
    },
  );
});

describe('while it runs', () => {
  test('each report is the review so far, and other tasks get their turn', () => {
    expect(ticksAtReports).toEqual([...reports.keys()]);
    const lengths = reports.map(({ moves }) => moves.length);
    expect(new Set(lengths).size).toBeGreaterThan(3);
    expect(reports.map(({ moves }) => moves)).toEqual(
      lengths.map((length) => review.moves.slice(0, length)),
    );
    expect(reports.at(-1)).toEqual(review);

    // The curve comes first, over the whole game, and then fills in.
    const [first] = reports;
    expect(first.moves).toEqual([]);
    expect([first.chances[0].position, first.chances.at(-1).position]).toEqual([0, game.length]);
    expect(review.chances).toEqual(expect.arrayContaining(first.chances));
    expect(review.chances.length).toBeGreaterThan(first.chances.length);
    const progress = reports.map((report) => report.progress);
    expect(progress).toEqual(progress.toSorted((one, other) => one - other));
    expect(progress.indexOf(1)).toBe(reports.length - 1);
  });

  test('a long game gets no more reports than a short one, and the last has every move', async () => {
    // A worker that gives every turn the same grade, since only their number matters here.
    class QuickWorker extends EventTarget {
      postMessage({ turns, trials }): void {
        const data =
          turns?.map(() => ({ grade: 'best', loss: 0 })) ??
          trials.map(({ playOuts }) => ({ lasted: playOuts, stalled: 0 }));
        queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data })));
      }
      terminate = vi.fn();
    }
    const worker = new QuickWorker();
    const onProgress = vi.fn();
    const long = aimlessGame({ seed: 1, rules: { rows: 10, cols: 10 } }, 4000);
    await reviewGame(long, { onProgress, worker: () => worker });
    expect(onProgress.mock.calls.length).toBeLessThanOrEqual(201);
    expect(onProgress.mock.lastCall?.[0].moves).toHaveLength(4000);
    expect(worker.terminate).toHaveBeenCalledOnce();
  });

  test.each([0, 1, 17])(
    'aborted once %d moves are done, it rejects and reports no more',
    async (done) => {
      const short = aimlessGame({ seed: 1 }, 17);
      const request = new AbortController();
      const onProgress = vi.fn(({ moves }: Review) => {
        expect(request.signal.aborted).toBe(false);
        if (moves.length >= done) request.abort('stop');
      });
      if (done === 0) request.abort('stop');
      await expect(reviewGame(short, { signal: request.signal, onProgress })).rejects.toBe('stop');
    },
  );
});

test('bad input is refused, and names the cause', async () => {
  await expect(reviewGame(game.state)).rejects.toThrow('game must be a Game');
  await expect(reviewGame(game, { worker: '/worker.js' })).rejects.toThrow(
    'worker must be a function',
  );
});
