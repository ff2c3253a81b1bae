import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { formatGap, formatTime } from '../src/ui/language/format.js';
import { mergeSplits } from '../src/games/statistics/merge.js';
import {
  addSplit,
  splitsFormat,
  splitsOf,
  startRun,
  type Splits,
} from '../src/games/statistics/splits.js';
import { fixture, openStored } from './fixture.js';

const NAME = '4x4-classic';

function run(splits: Splits, seed: string, ms: number): Splits {
  return addSplit(startRun(splits, NAME, seed), NAME, seed, 128, ms);
}

test('version 1 of the splits opens', () => {
  const opened = openStored(splitsFormat, '2048:splits', fixture('splits-v1.json'));
  if (typeof opened === 'string') throw new Error(opened);
  expect(splitsOf(opened, NAME, 'frozen')).toEqual({
    own: { 128: 41_000, 256: 83_400 },
    best: { 128: 39_000, 256: 90_000 },
  });
});

test('a tile is timed once, and only in a game that was timed from its start', () => {
  const splits = run({}, 'a', 500);
  expect(addSplit(splits, NAME, 'a', 128, 900)).toBe(splits);
  expect(addSplit(splits, NAME, 'begun elsewhere', 128, 1)).toBe(splits);
});

test('the best outlasts any number of later games, and a second try at its seed', () => {
  let splits = run(run({}, 'best', 100), 'best', 700);
  expect(splitsOf(splits, NAME, 'best')).toEqual({ own: { 128: 700 }, best: { 128: 100 } });
  splits = run(splits, 'better', 50);
  for (let game = 0; game < 30; game++) splits = run(splits, `${game}`, 900);
  expect(splitsOf(splits, NAME, '29').best).toEqual({ 128: 50 });
  expect(splits[NAME]?.runs).toHaveLength(11);
});

test('a merge keeps the best of both, however often it is made', () => {
  const theirs = run({}, 'theirs', 100);
  const merged = mergeSplits(run({}, 'ours', 300), theirs);
  expect(splitsOf(merged, NAME, 'ours')).toEqual({ own: { 128: 300 }, best: { 128: 100 } });
  expect(mergeSplits(merged, theirs)).toEqual(merged);
});

test('times are written as on a clock', () => {
  i18n.loadAndActivate({ locale: 'en', messages: {} });
  expect([7999, 3_727_000].map((ms) => formatTime(ms))).toEqual(['0:07', '1:02:07']);
  expect(formatTime(59_999, { tenths: true })).toBe('0:59.9');
  expect([-4200, 61_500].map(formatGap)).toEqual(['−0:04.2', '+1:01']);
});
