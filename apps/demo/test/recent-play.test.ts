import { expect, test } from 'vitest';
import { costliestHabit, runningMeans, usualTile } from '../src/features/statistics/figures.js';
import { turningPointOf, type Slip } from './history.js';

const times = (count: number, value: number) => Array.from({ length: count }, () => value);
const reviewWith = (...slips: Slip[]) => ({ turningPoints: slips.map(turningPointOf) });

test.each([
  [[], undefined],
  [[128], { tile: 128, games: 1, beyond: 0 }],
  [[128, 512], { tile: 512, games: 2, beyond: 0 }],
  [[128, 4096, 256], { tile: 256, games: 3, beyond: 1 }],
  [[...times(20, 1024), ...times(80, 256)], { tile: 1024, games: 20, beyond: 0, upFrom: 256 }],
  [[...times(20, 256), ...times(80, 1024)], { tile: 256, games: 20, beyond: 0 }],
])('the usual tile is the largest that half of the latest games reached (%#)', (tiles, usual) => {
  expect(usualTile(tiles)).toEqual(usual);
});

test('running accuracy is the mean of ten reviews, or of as many as there are', () => {
  expect(runningMeans([90, 60, 30])).toEqual([60, 45, 30]);
  expect(runningMeans([...times(10, 80), 0]).slice(0, 2)).toEqual([80, 72]);
});

test('the habit is the one that cost most, not the commonest, over all the reasons of its lesson', () => {
  const slight = reviewWith(['corner', 0.1]);
  const grave = reviewWith(['order', 0.2], ['trapped', 0.2], ['outlook', 0.9]);
  expect(costliestHabit([slight, slight, slight, grave])).toEqual({
    lesson: 'snake',
    games: 1,
    reviews: 4,
  });
});

test('a habit is forgotten after ten reviews without it', () => {
  const clean = times(10, 0).map(() => reviewWith(['outlook', 0.5]));
  expect(costliestHabit([...clean, reviewWith(['corner', 0.9])])).toBeUndefined();
});
