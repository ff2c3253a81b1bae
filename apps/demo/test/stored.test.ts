import type { GameStorage } from '@2048/react';
import { expect, test } from 'vitest';
import { wholeNumber, type Format } from '../src/games/format.js';
import { createStored, type Stored } from '../src/ui/storage/stored.js';
import { openStored, storageIn } from './fixture.js';

const format: Format<number> = {
  key: 'count',
  migrations: [(data) => Number(data)],
  shape: wholeNumber(),
  empty: 0,
};

function open(entries: Map<string, string>): Stored<number> {
  return createStored(format, () => storageIn(entries));
}

function addOne(count: Stored<number>): void {
  count.getState().update((value) => value + 1);
}

function refuse(): never {
  throw new Error('No');
}

test('nothing is written until something changes', () => {
  const entries = new Map<string, string>();
  const count = open(entries);
  count.getState().update((value) => value);
  expect(entries.size).toBe(0);
  addOne(count);
  expect([...entries]).toEqual([['count', '{"version":2,"data":1}']]);
});

test('two tabs add to each other’s work', () => {
  const entries = new Map<string, string>();
  const [first, second] = [open(entries), open(entries)];
  for (const count of [first, second, first]) addOne(count);
  expect(open(entries).getState().value).toBe(3);
});

test.each([
  '',
  '{"version":2,"da',
  'null',
  '{}',
  '[]',
  '{"version":2,"data":-1}',
  '{"version":"3"}',
])('the unreadable text %j is reported, and copied before it is replaced', (stored) => {
  const entries = new Map([['count', stored]]);
  const count = open(entries);
  expect(entries.get('count')).toBe(stored);
  addOne(count);
  expect(count.getState()).toMatchObject({ value: 1, fault: 'unreadable' });
  expect(entries.get('count:unreadable:1')).toBe(stored);
  expect(open(entries).getState()).toMatchObject({ value: 1, fault: null });
});

test('a second unreadable text does not replace the copy of the first', () => {
  const entries = new Map([
    ['count', 'second'],
    ['count:unreadable:1', 'first'],
  ]);
  addOne(open(entries));
  expect([1, 2].map((copy) => entries.get(`count:unreadable:${copy}`))).toEqual([
    'first',
    'second',
  ]);
});

test('what a newer version writes is left alone, even while this one is open', () => {
  const entries = new Map<string, string>();
  const count = open(entries);
  entries.set('count', '{"version":3,"data":"many"}');
  addOne(count);
  addOne(count);
  expect(count.getState()).toMatchObject({ value: 2, fault: 'newer' });
  expect([...entries]).toEqual([['count', '{"version":3,"data":"many"}']]);
});

test('with storage blocked, changes hold in memory', () => {
  const count = createStored(format, refuse);
  addOne(count);
  addOne(count);
  expect(count.getState()).toMatchObject({ value: 2, fault: 'blocked' });
});

test('with storage full nothing is lost, and saving resumes when there is room', () => {
  const entries = new Map([['count', 'unreadable']]);
  let storage: GameStorage = { ...storageIn(entries), setItem: refuse };
  const count = createStored(format, () => storage);
  addOne(count);
  expect(count.getState().fault).toBe('full');

  storage = storageIn(entries);
  addOne(count);
  expect(count.getState().fault).toBeNull();
  expect(open(entries).getState().value).toBe(2);
  expect(entries.get('count:unreadable:1')).toBe('unreadable');
});

test.each([
  [1, '"4"', 41],
  [2, '4', 41],
  [3, '41', 41],
])('version %i passes through each later migration, in order', (version, data, value) => {
  const migrations = [Number, (older: unknown) => Number(older) * 10 + 1];
  expect(
    openStored({ ...format, migrations }, 'count', `{"version":${version},"data":${data}}`),
  ).toBe(value);
});

test('a change that found no room is not lost when another tab writes', () => {
  const entries = new Map<string, string>();
  let storage: GameStorage = { ...storageIn(entries), setItem: refuse };
  const count = createStored(format, () => storage);
  addOne(count);
  addOne(open(entries));
  storage = storageIn(entries);
  addOne(count);
  expect(open(entries).getState().value).toBe(3);
});
