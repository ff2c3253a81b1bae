import { readdirSync, readFileSync } from 'node:fs';
import { toBoard, type Board } from '@2048/core';
import { expect, test } from 'vitest';
import { gameIn, refusalOf } from './imported.js';

const folder = new URL('fixtures/imports/', import.meta.url);
const sample = (name: string): Buffer => readFileSync(new URL(name, folder));

const expected: Record<string, { board?: Board; score?: number; status?: string }> = JSON.parse(
  sample('expected.json').toString(),
);
const readable = Object.entries(expected).filter(([, { board }]) => board);

const refused = [
  ['bad-15-numbers.txt', 'not-square', { count: 15 }],
  ['bad-tile.txt', 'bad-tile', { value: '129', row: 3, col: 2 }],
  ['bad-ragged.txt', 'ragged', { row: 3, count: 3, expected: 4 }],
  ['bad-exponents.txt', 'exponents', { value: '1', row: 1, col: 1 }],
  ['bad-no-tiles.txt', 'no-tiles', {}],
  ['bad-cut-off.json', 'cut-off', {}],
] as const;

test.each(readable)('%s gives its board', (name, { board, score = 0, status = 'playing' }) => {
  const game = gameIn(sample(name));
  expect(toBoard(game.state)).toEqual(board);
  expect(game).toMatchObject({ status, custom: true, state: { score } });
});

test.each(refused)('%s is refused as %s', (name, code, details) => {
  const refusal = refusalOf(sample(name));
  expect([refusal.code, refusal.details]).toEqual([code, details]);
  expect(refusal.message).not.toMatch(/undefined|\{/);
  for (const figure of Object.values(details)) expect(refusal.message).toContain(String(figure));
});

test('every sample is checked', () => {
  const checked = [...readable, ...refused].map(([name]) => name);
  expect(readdirSync(folder).sort()).toEqual([...checked, 'expected.json'].sort());
});
