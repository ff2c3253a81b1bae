import { createGame } from '@2048/core';
import { expect, test } from 'vitest';
import { formatResult } from '../src/features/daily/result.js';
import { dayAt, dayOf, seedOf } from '../src/games/days.js';
import { longestRun, streakOn } from '../src/features/daily/streak.js';

test.each([
  ['2026-12-25T00:00:00.000Z', 'daily-2026-12-25'],
  ['2026-12-25T23:59:59.999Z', 'daily-2026-12-25'],
  ['2027-01-01T07:00:00+08:00', 'daily-2026-12-31'],
  ['2028-02-28T20:00:00-05:00', 'daily-2028-02-29'],
])('at %s the seed is %s', (time, seed) => {
  const day = dayAt(Date.parse(time));
  expect(seedOf(day)).toBe(seed);
  expect(dayOf(seed)).toBe(day);
});

test('a seed of no day is older than every day', () => {
  expect(dayOf('x')).toBe(0);
});

test.each([
  { played: [], today: 10, streak: 0, longest: 0 },
  { played: [10], today: 10, streak: 1, longest: 1 },
  { played: [10, 10], today: 10, streak: 1, longest: 1 },
  { played: [10, 11, 12], today: 13, streak: 3, longest: 3 },
  { played: [10, 11, 12], today: 14, streak: 0, longest: 3 },
  { played: [10, 11, 13], today: 13, streak: 1, longest: 2 },
  { played: [10, 12, 11], today: 12, streak: 3, longest: 3 },
  { played: [10, 376, 11], today: 11, streak: 2, longest: 2 },
])('days $played give a streak of $streak on day $today', ({ played, today, streak, longest }) => {
  expect([streakOn(played, today), longestRun(played)]).toEqual([streak, longest]);
});

test('a result shows the day, the summary, the board and where to play', () => {
  const board = [
    [0, 4, 8],
    [64, 128, 4096],
  ];
  const game = createGame({ seed: 'daily-2026-12-25', board });
  expect(formatResult(game, 'Score 12', 'https://example.com/')).toBe(
    '2048 · 2026-12-25\nScore 12\n⬜⬜🟧\n🟥🟨🟪\nhttps://example.com/#daily',
  );
});
