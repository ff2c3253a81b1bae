import { createRules, presets } from '@2048/core';
import { expect, test } from 'vitest';
import { variantOf } from '../src/shared/games/modes.js';
import { chooseLanguage } from '../src/shared/language/languages.js';
import { settingsFormat } from '../src/shared/settings.js';
import { fixture, openStored } from './fixture.js';

test('version 1 of the settings opens', () => {
  expect(openStored(settingsFormat, '2048:settings', fixture('settings-v1.json'))).toEqual({
    rows: 3,
    cols: 5,
    preset: 'tally',
    theme: 'mint',
    animation: 'fast',
    undo: false,
    directionButtons: true,
    language: 'zh',
    pace: 'max',
    mode: 'classic',
  });
});

test.each([
  { rows: 1 },
  { cols: 11 },
  { rows: 2.5 },
  { preset: 'toString' },
  { theme: null },
  { undo: 'no' },
  { pace: undefined },
])('settings with %o are unreadable', (fault) => {
  const stored = JSON.stringify({ version: 1, data: { ...settingsFormat.empty, ...fault } });
  expect(openStored(settingsFormat, '2048:settings', stored)).toBe('unreadable');
});

test.each([
  [{}, { rows: 4, cols: 4, preset: 'classic' }],
  [
    { rows: 2, cols: 3, ...presets.tally },
    { rows: 2, cols: 3, preset: 'tally' },
  ],
  [{ target: 8 }, undefined],
  [{ fourChance: 0.25 }, undefined],
])('the rules %o are the variant %o', (rules, variant) => {
  expect(variantOf(createRules(rules))).toEqual(variant);
});

test.each([
  ['auto', ['zh-CN', 'en'], 'zh'],
  ['auto', ['ZH-Hant-TW'], 'zh'],
  ['auto', ['en-GB', 'zh'], 'en'],
  ['auto', ['fr', 'zh'], 'zh'],
  ['auto', ['fr'], 'en'],
  ['auto', [], 'en'],
  ['en', ['zh'], 'en'],
  ['zh', ['en'], 'zh'],
] as const)(
  'the language %s, in a browser that prefers %j, is %s',
  (setting, preferred, language) => {
    expect(chooseLanguage(setting, preferred)).toBe(language);
  },
);
