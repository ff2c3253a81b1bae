import type { GameStorage } from '@2048/react';
import { expect, test } from 'vitest';
import { createLedger, type Format, type Ledger } from '../src/storage/ledger.js';
import { integer } from '../src/storage/shape.js';
import { storageIn } from './fixture.js';

const format: Format<number> = { key: 'count', version: 2, shape: integer(), empty: 0 };

function open(entries: Map<string, string>): Ledger<number> {
  return createLedger(format, () => storageIn(entries));
}

function addOne(ledger: Ledger<number>): void {
  ledger.getState().update((count) => count + 1);
}

function refuse(): never {
  throw new Error('No');
}

test('nothing is written until something changes', () => {
  const entries = new Map<string, string>();
  const ledger = open(entries);
  ledger.getState().update((count) => count);
  expect(entries.size).toBe(0);
  addOne(ledger);
  expect([...entries]).toEqual([['count', '{"version":2,"data":1}']]);
});

test('two tabs add to each other’s work', () => {
  const entries = new Map<string, string>();
  const [first, second] = [open(entries), open(entries)];
  for (const ledger of [first, second, first]) addOne(ledger);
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
  const ledger = open(entries);
  expect(entries.get('count')).toBe(stored);
  addOne(ledger);
  expect(ledger.getState()).toMatchObject({ value: 1, fault: 'unreadable' });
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
  const ledger = open(entries);
  entries.set('count', '{"version":3,"data":"many"}');
  addOne(ledger);
  addOne(ledger);
  expect(ledger.getState()).toMatchObject({ value: 2, fault: 'newer' });
  expect([...entries]).toEqual([['count', '{"version":3,"data":"many"}']]);
});

test('with storage blocked, changes hold in memory', () => {
  const ledger = createLedger(format, refuse);
  addOne(ledger);
  addOne(ledger);
  expect(ledger.getState()).toMatchObject({ value: 2, fault: 'blocked' });
});

test('with storage full nothing is lost, and saving resumes when there is room', () => {
  const entries = new Map([['count', 'unreadable']]);
  let storage: GameStorage = { ...storageIn(entries), setItem: refuse };
  const ledger = createLedger(format, () => storage);
  addOne(ledger);
  expect(ledger.getState().fault).toBe('full');

  storage = storageIn(entries);
  addOne(ledger);
  expect(ledger.getState().fault).toBeNull();
  expect(open(entries).getState().value).toBe(2);
  expect(entries.get('count:unreadable:1')).toBe('unreadable');
});
