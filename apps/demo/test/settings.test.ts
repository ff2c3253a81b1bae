import { createRules, presets } from '@2048/core';
import { expect, test } from 'vitest';
import { categoryOf } from '../src/games/modes.js';
import { settingsFormat } from '../src/ui/settings.js';
import { fixture, openStored } from './fixture.js';

test('version 1 of the settings opens', () => {
  expect(openStored(settingsFormat, '2048:settings', fixture('settings-v1.json'))).toEqual({
    rows: 3,
    cols: 5,
    preset: 'tally',
    theme: 'mint',
    animation: 'fast',
    undo: 'off',
    directionButtons: true,
    language: 'zh',
    pace: 'max',
    mode: 'classic',
    clock: true,
    sound: false,
    vibration: false,
    keys: {},
  });
  const allowed = fixture('settings-v1.json').replace('"undo":false', '"undo":true');
  expect(openStored(settingsFormat, '2048:settings', allowed)).toMatchObject({ undo: 'free' });
});

test('version 2 of the settings opens', () => {
  const stored = fixture('settings-v2.json');
  expect(openStored(settingsFormat, '2048:settings', stored)).toEqual(JSON.parse(stored).data);
});

test.each([
  { rows: 1 },
  { cols: 11 },
  { rows: 2.5 },
  { preset: 'toString' },
  { theme: null },
  { undo: true },
  { mode: 'daily' },
  { keys: { fly: ['f'] } },
  { pace: undefined },
])('settings with %o are unreadable', (fault) => {
  const stored = JSON.stringify({ version: 2, data: { ...settingsFormat.empty, ...fault } });
  expect(openStored(settingsFormat, '2048:settings', stored)).toBe('unreadable');
});

test.each([
  [{}, 'classic', { rows: 4, cols: 4, preset: 'classic' }],
  [{ rows: 2, cols: 3, ...presets.tally }, 'classic', { rows: 2, cols: 3, preset: 'tally' }],
  [{ target: 512 }, 'sprint-512', { rows: 4, cols: 4, preset: 'classic' }],
  [{ target: 512 }, 'classic', undefined],
  [{ powerUps: true }, 'classic', undefined],
  [{ fourChance: 0.25 }, 'classic', undefined],
] as const)('the rules %o in %s are the variant %o', (rules, mode, variant) => {
  expect(categoryOf(createRules(rules), mode)).toEqual(variant && { ...variant, mode });
});
