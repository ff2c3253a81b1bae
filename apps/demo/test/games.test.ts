import { createRules, presets, reduce } from '@2048/core';
import { expect, test } from 'vitest';
import { challengesFormat, slotOf } from '../src/games/challenges.js';
import { continues, gamesInSave, restoredFormat } from '../src/games/restored.js';
import { fixture, openStored } from './fixture.js';
import { play } from './games.js';

test('version 1 of the restored games opens', () => {
  const opened = openStored(restoredFormat, '2048:restored', fixture('restored-v1.json'));
  if (typeof opened === 'string') throw new Error(opened);
  expect(opened.flatMap(({ save }) => gamesInSave(save))).toMatchObject([{ length: 58 }]);
});

test('version 2 of the challenges opens', () => {
  const rules = createRules({ rows: 3, cols: 5, ...presets.tally });
  expect(openStored(challengesFormat, '2048:challenges', fixture('challenges-v2.json'))).toEqual({
    [slotOf({ seed: 'frozen', rules, mode: 'classic' })]: fixture('challenge-v1.txt'),
  });
});

const older = play('a', 20);

test.each([
  ['itself', older, true],
  ['played further', play('a', 30), true],
  ['with moves undone', reduce(older, { type: 'seek', to: 5 }), true],
  ['shorter', play('a', 19), false],
  ['played another way', reduce(play('a', 19), { type: 'move', direction: 'up' }), false],
  ['under other rules', play('a', 30, { target: 4096 }), false],
  ['on another seed', play('b', 30), false],
])('whether a game continues an older one, when it is %s', (_, game, expected) => {
  expect(continues(game, older)).toBe(expected);
});
