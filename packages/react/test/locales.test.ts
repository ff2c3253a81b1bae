import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describeRefusal } from '@2048/react';
import * as locales from '@2048/react/locales';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';

const english = Object.assign(
  {},
  ...Object.values(import.meta.glob('../src/labels/*.ts', { eager: true }))
    .flatMap((module) => Object.entries(module))
    .filter(([name, labels]) => name.endsWith('Labels') && typeof labels === 'object')
    .map(([, labels]) => labels),
);

/** The English of these comes with the importer's result, so only their placeholders stand here. */
const fromImporter = {
  loadedFinalBoard: '',
  'refusal.not-a-save': '',
  'refusal.newer-version': '{version}',
  'refusal.damaged': '',
  'refusal.cut-off': '',
  'refusal.too-large': '',
  'refusal.too-deep': '',
  'refusal.not-text': '',
  'refusal.no-board': '',
  'refusal.several-boards': '',
  'refusal.not-square': '{count}',
  'refusal.ragged': '{row} {count} {expected}',
  'refusal.unclear-line': '{line}{value}',
  'refusal.unclear-edges': '{line}',
  'refusal.unclear-score': '{line}{value}',
  'refusal.unsupported': '{name}',
  'refusal.bad-size': '{rows} {cols}',
  'refusal.wrong-size': '{rows} {cols}',
  'refusal.bad-tile': '{value} {row} {col}',
  'refusal.exponents': '{value} {row} {col}',
  'refusal.no-tiles': '',
  'refusal.bad-score': '{value}',
  'refusal.bad-move': '{move}',
  'refusal.bad-opening': '',
  'refusal.cut-off-move': '{move}',
  'refusal.export-too-large': '',
  'refusal.second-board': '{line}',
};

const placeholdersIn = (labels) =>
  Object.fromEntries(
    Object.entries(labels).map(([name, text]) => [name, new Set(text.match(/{.*?}|[{}]/g))]),
  );

it('every file of a language is exported, and both are named for its locale', () => {
  const named = Object.entries(locales).map(([name, { locale }]) => {
    expect(name).toBe(locale.replace('-', ''));
    return `${locale.toLowerCase()}.ts`;
  });
  const files = readdirSync(join(import.meta.dirname, '../src/locales'));
  expect(new Set(files)).toEqual(new Set([...named, 'index.ts']));
});

it.each([
  [undefined, 'In English'],
  [{ 'refusal.damaged': 'Kaputt' }, 'Kaputt'],
  [{ locale: 'de', 'refusal.damaged': 'Kaputt', 'refusal.bad-move': 'Zug {move}' }, 'Zug 1.234'],
])('a refusal is worded by the closest of the labels %j', (labels, expected) => {
  const details = { move: 1234 };
  const refusal = { code: 'damaged', reason: 'bad-move', message: 'In English', details };
  expect(describeRefusal(refusal, labels)).toBe(expected);
});

describe.each(Object.entries(locales))('%s', (name, { locale, ...labels }) => {
  it('has every label, with the placeholders of its English', () => {
    expect(placeholdersIn(labels)).toEqual(placeholdersIn({ ...english, ...fromImporter }));
    expect(Object.values(labels)).not.toContain('');
  });

  it('names a button with a count as it is written, for voice control', () => {
    expect(labels.usesLeft).toMatch(/^{name}[,،]? {count} /);
  });

  it('ships without the other languages', async () => {
    const { outputFiles } = await build({
      stdin: {
        contents: `export { ${name} } from '../src/locales/index.ts'`,
        resolveDir: import.meta.dirname,
      },
      bundle: true,
      format: 'esm',
      write: false,
    });
    expect(outputFiles[0].text.match(/locale: ".*"/g)).toEqual([`locale: "${locale}"`]);
  });
});
