import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { changeIn, reachRates } from '../src/features/statistics/figures.js';
import { formatGap, formatTime } from '../src/ui/language/format.js';

test('a tile is reached by every game that made it or a larger one', () => {
  const rates = reachRates({ tiles: { 64: 0, 128: 2, 256: 1, 1024: 1, 2048: 0 }, scored: 4 });
  expect(rates.map(({ tile, share }) => [tile, share])).toEqual([
    [1024, 0.25],
    [512, 0.25],
    [256, 0.5],
    [128, 1],
  ]);
  expect(reachRates({ tiles: {}, scored: 0 })).toEqual([]);
});

test('a trend compares the latest games with as many before them', () => {
  expect(changeIn([40, 20, 30, 10, 999])).toEqual({ games: 2, change: 0.5 });
  expect(changeIn([1, 2, 3])).toBeUndefined();
});

test('times are written as on a clock', () => {
  i18n.loadAndActivate({ locale: 'en', messages: {} });
  expect([7999, 3_727_000].map((ms) => formatTime(ms))).toEqual(['0:07', '1:02:07']);
  expect(formatTime(59_999, { tenths: true })).toBe('0:59.9');
  expect([-4200, 61_500].map(formatGap)).toEqual(['−0:04.2', '+1:01']);
});
