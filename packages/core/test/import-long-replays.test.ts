import { importFile, serializeGame, toBoard } from '@2048/core';
import { expect, test, vi } from 'vitest';
import { gameIn, refusalOf } from './imported.js';
import { andstatus, inHeader, joined, playOut, verse } from './replays.js';

const steps = playOut(8, 8, 6000, 7, 1);

test('a replay of 40,000 moves opens whole, and its save is small', () => {
  const game = gameIn(verse(playOut(8, 8, 40_000)));
  expect(game.length).toBe(40_000);
  expect(serializeGame(game).length).toBeLessThan(250_000);
});

test.each([
  ['after the header', joined(andstatus(steps))],
  ['in the header', inHeader(andstatus(steps, 1))],
])('an export over 1 MB, %s, is read from a file while other tasks run', async (_, text) => {
  const bytes = new TextEncoder().encode(text);
  // Reading this file takes no task of its own, so any pause is the importer's.
  const part = (end?: number) => ({ arrayBuffer: async () => bytes.slice(0, end).buffer });
  const file = { size: bytes.length, ...part(), slice: (__, end: number) => part(end) };
  let tasks = 0;
  let timer = setImmediate(function count() {
    tasks++;
    timer = setImmediate(count);
  });
  const { game } = await importFile(file, { seed: 1 });
  clearImmediate(timer);
  expect([file.size > 1e6, tasks > 10]).toEqual([true, true]);
  expect([game.length, toBoard(game.state)]).toEqual([6000, steps[6000].board]);
});

test('an export may fill 32 MB, and a larger file is refused from its start', async () => {
  const text = joined(andstatus(steps.slice(0, 9))).replace('Größe', '');
  const full = text.padEnd(32_000_000);
  expect((await importFile(new Blob([full]), { seed: 1 })).game.length).toBe(8);
  expect(refusalOf(`${full} `).message).toContain('32 MB');
  for (const [content, limit] of [
    [`${full} `, '32 MB'],
    ['2 0\n0 4'.padEnd(1_000_001), '1 MB'],
  ]) {
    const file = new Blob([content]);
    const readWhole = vi.spyOn(file, 'arrayBuffer');
    const { error } = await importFile(file, { seed: 1 });
    expect(error).toMatchObject({ code: 'too-large', message: expect.stringContaining(limit) });
    expect(readWhole).not.toHaveBeenCalled();
  }
});
