import { createGame, parseGame, presets, reduce, type Game } from '@2048/core';
import { expect, test } from 'vitest';
import { changeIn, meanScore, reachRates, recordsOf } from '../src/games/statistics/figures.js';
import { statisticsFormat } from '../src/games/statistics/format.js';
import { mergeStatistics } from '../src/games/statistics/merge.js';
import {
  asCounted,
  countGame,
  recentOf,
  totalsOf,
  type Occasion,
  type Statistics,
} from '../src/games/statistics/statistics.js';
import { fixture, openStored } from './fixture.js';
import { justBefore, nextMove, play, wander } from './games.js';

const { empty } = statisticsFormat;
const OCCASION: Occasion = { slot: 'slot', mode: 'classic', time: 1, playedMs: 0 };

function count(games: readonly Game[], slot = 'slot', from = empty): Statistics {
  return games.reduce(
    (statistics, game, time) => countGame(statistics, game, { ...OCCASION, slot, time: time + 1 }),
    from,
  );
}

function shortGames(howMany: number): Game[] {
  return Array.from({ length: howMany }, (_, index) => play(`short ${index}`, 12));
}

test('version 1 of the statistics opens, with its replay', () => {
  const opened = openStored(statisticsFormat, '2048:statistics', fixture('statistics-v1.json'));
  if (typeof opened === 'string') throw new Error(opened);
  expect(totalsOf(opened)).toMatchObject([
    {
      rows: 4,
      cols: 4,
      preset: 'classic',
      games: 1,
      wins: 0,
      mode: 'classic',
      withoutUndo: { score: 2368, tile: 256 },
    },
  ]);
  expect(parseGame(recentOf(opened)[0]?.save ?? '')).toMatchObject({ game: { status: 'over' } });
  expect(count([play('frozen', Infinity)], '4x4-classic', opened)).toEqual(opened);
});

test('each size and rule set has its own totals', () => {
  const [short, long] = [play('a', 20), play('b', 90)];
  const totals = totalsOf(count([long, play('c', 20, presets.tally), wander(1500), short]));
  expect(totals).toMatchObject([
    { rows: 4, preset: 'classic', games: 2, wins: 0, best: { score: long.state.score } },
    { rows: 10, preset: 'classic', games: 1, wins: 1, best: { tile: 2048 } },
    { rows: 4, preset: 'tally', games: 1, wins: 0 },
  ]);
});

test.each([
  ['autoplayed', reduce(play('a', 50), { type: 'assist' })],
  [
    'begun from a board',
    createGame({
      seed: 1,
      board: [
        [2, 4],
        [4, 2],
      ],
    }),
  ],
  ['under rules of its own', play('a', 50, { target: 8 })],
])('a game that is %s does not count', (_, game) => {
  expect(count([game])).toBe(empty);
});

test('a game that is met again counts once, at its best', () => {
  const games = [100, 1500, 100, 1600, 1500].map((moves) => wander(moves));
  const statistics = count(games);
  expect(totalsOf(statistics)).toMatchObject([{ games: 1, wins: 1 }]);
  expect(recentOf(statistics)).toMatchObject([{ score: games[3]?.state.score, won: true }]);
});

test('a game is still known after many others, and its seed in another slot is another game', () => {
  const kept = play('kept', 30);
  const later = count(shortGames(100), 'daily', count([kept], 'daily'));
  expect(totalsOf(count([kept], 'daily', later))[0]?.games).toBe(101);
  expect(totalsOf(count([kept], 'challenge', later))[0]?.games).toBe(102);
});

test('a game that is left with moves undone has the score of its replay', () => {
  const whole = play('undone', 60);
  const [counted] = recentOf(count([reduce(whole, { type: 'seek', to: 40 })]));
  expect(counted?.score).toBe(whole.state.score);
  expect(parseGame(counted?.save ?? '')).toMatchObject({
    game: { state: { score: counted?.score } },
  });
});

test('version 1 keeps its totals, and knows a game that only a mark remembers', () => {
  const { data } = JSON.parse(fixture('statistics-v1.json'));
  Object.assign(data.totals[0], { games: 50, wins: 3 });
  data.marks.push({ slot: '4x4-classic', id: '4x4-classic:marked', score: 8, won: false });
  const opened = openStored(
    statisticsFormat,
    '2048:statistics',
    JSON.stringify({ version: 1, data }),
  );
  if (typeof opened === 'string') throw new Error(opened);
  expect(recentOf(opened)).toHaveLength(1);
  expect(totalsOf(count([play('marked', 30)], '4x4-classic', opened))).toMatchObject([
    { games: 50, wins: 3, best: { score: 2368 } },
  ]);
});

test('a merge counts the games of both once, however often it is made', () => {
  const shared = count(shortGames(3));
  const ours = count([play('a', 20), play('both', 30)], 'slot', shared);
  const theirs = count([play('b', 20), play('both', 1500)], 'slot', shared);
  const merged = mergeStatistics(ours, theirs);
  expect(totalsOf(merged)).toMatchObject([
    { games: 6, best: { score: play('both', 1500).state.score } },
  ]);
  expect(mergeStatistics(merged, theirs)).toEqual(merged);
});

test('past 2,000 games the oldest live on in the totals, and an old backup adds none again', () => {
  const [one] = count([play('one', 12)]).games;
  const games = Array.from({ length: 2000 }, (_, index) => ({
    ...one!,
    seed: `${index}`,
    time: 2000 - index,
  }));
  const backup = { games: games.slice(500), older: [] };
  const later = shortGames(5).reduce<Statistics>(
    (before, game) => countGame(before, game, { ...OCCASION, time: 3000 }),
    { games, older: [] },
  );
  expect(later.games).toHaveLength(2000);
  expect(totalsOf(mergeStatistics(later, backup))[0]?.games).toBe(2005);
});

test('storage is bounded, and the newest games keep their replays', () => {
  const long = wander(30_000);
  const copies = Array.from({ length: 40 }, (_, seed) => ({ ...long, seed }));
  const statistics = count(copies);
  expect(totalsOf(statistics)[0]?.games).toBe(40);
  expect(
    recentOf(statistics)
      .map(({ save }) => (save ? 'R' : '-'))
      .join(''),
  ).toMatch(/^R{17}-{13}$/);
  expect(JSON.stringify(statistics).length).toBeLessThan(200_000);
});

test('version 2 of the statistics opens', () => {
  const stored = fixture('statistics-v2.json');
  const opened = openStored(statisticsFormat, '2048:statistics', stored);
  expect(opened).toEqual(JSON.parse(stored).data);
});

function undoneOnce(game: Game): Game {
  return reduce(reduce(game, { type: 'undo' }), { type: 'redo' });
}

function recordsIn(statistics: Statistics, game: Game, occasion = OCCASION): string[][] {
  const counted = asCounted(game, occasion)!;
  return [recordsOf(statistics, counted, 'best'), recordsOf(statistics, counted, 'withoutUndo')];
}

test('games without undo have records of their own, which a later undo does not take back', () => {
  const [small, clean, great] = [play('a', 12), play('b', 50), undoneOnce(play('c', 150))];
  const further = undoneOnce(play('b', 70));
  const statistics = count([small, great, clean]);
  expect(recordsIn(statistics, great)).toEqual([['score', 'tile'], []]);
  expect(recordsIn(statistics, clean)).toEqual([[], ['score', 'tile']]);
  expect(recordsIn(statistics, small)).toEqual([[], []]);
  expect(totalsOf(count([further], 'slot', statistics))).toMatchObject([
    { games: 3, best: { score: great.state.score }, withoutUndo: { score: clean.state.score } },
  ]);
});

test('each mode has its own totals, and a sprint’s record is its shortest time', () => {
  const [, won] = nextMove(justBefore(512, 'frozen', { rows: 5, cols: 5, target: 512 }));
  const sprint = (playedMs: number): Occasion => ({ ...OCCASION, mode: 'sprint-512', playedMs });
  let statistics = countGame(count([play('a', 20)]), play('a', 20), {
    ...OCCASION,
    mode: 'time-attack',
  });
  for (const ms of [90_000, 80_000, 0, 85_000]) statistics = countGame(statistics, won, sprint(ms));
  expect(totalsOf(statistics)).toMatchObject([
    { mode: 'sprint-512', games: 1, wins: 1, best: { ms: 80_000 } },
    { mode: 'time-attack', games: 1 },
    { mode: 'classic', games: 1 },
  ]);
  expect(recordsIn(statistics, won, sprint(80_000))[0]).toEqual(['ms']);
  expect(recordsIn(statistics, won, sprint(85_000))[0]).toEqual([]);
});

test('the mean, the tiles reached and the trend', () => {
  const games = [128, 128, 256, 1024].map((tile) => ({ tile, score: 10 * tile }));
  expect([meanScore(games), meanScore([])]).toEqual([3840, undefined]);
  expect(reachRates(games).map(({ tile, share }) => [tile, share])).toEqual([
    [1024, 0.25],
    [512, 0.25],
    [256, 0.5],
    [128, 1],
  ]);
  expect(reachRates([])).toEqual([]);
  expect(changeIn([999, 10, 30, 20, 40])).toEqual({ games: 2, change: 0.5 });
  expect(changeIn([1, 2, 3])).toBeUndefined();
});
