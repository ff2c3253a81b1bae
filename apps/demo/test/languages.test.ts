import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as library from '@2048/react/locales';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import config from '../lingui.config.js';
import { chooseLocale } from '../src/ui/language/languages.js';

const [catalogue] = await getCatalogs(getConfig({ cwd: join(import.meta.dirname, '..') }));
const source = await catalogue?.collect();
if (!catalogue || !source) throw new Error('The messages could not be extracted.');

type Placeholder = Exclude<CompiledMessage[number], string>;

/** Every placeholder of a message, with those inside its plural forms. */
function placeholdersIn(message: CompiledMessage): Placeholder[] {
  return [...message].flatMap((token) => {
    if (typeof token === 'string') return [];
    const forms = Object.values(token[2] ?? {}).filter((form) => Array.isArray(form));
    return [token, ...forms.flatMap(placeholdersIn)];
  });
}

function namesIn(text = ''): Set<string> {
  return new Set(placeholdersIn(compileMessageOrThrow(text)).map(([name]) => name));
}

test('the site speaks the languages that the library does', () => {
  const locales = Object.values(library).map(({ locale }) => locale);
  expect(new Set(config.locales)).toEqual(new Set(locales));
});

describe.each(config.locales)('the catalogue for %s', async (locale) => {
  const entries = (await catalogue.read(locale)) ?? {};

  test('translates every message of the source, and no other', () => {
    const lacking = Object.entries(source).filter(([id]) => !entries[id]?.translation);
    const stale = Object.entries(entries).filter(([id]) => !(id in source));
    expect(lacking.map(([, { message }]) => message)).toEqual([]);
    expect(stale.map(([, { message }]) => message)).toEqual([]);
  });

  test('has the placeholders of the English', () => {
    for (const { message, translation } of Object.values(entries))
      expect.soft(namesIn(translation), message).toEqual(namesIn(message));
  });

  test('has a plural form for each count', () => {
    const rules = new Intl.PluralRules(locale);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const plurals = Object.values(entries)
      .flatMap(({ translation }) => placeholdersIn(compileMessageOrThrow(translation)))
      .filter(([, type]) => type === 'plural');
    expect(plurals).not.toEqual([]);
    for (const [name, , forms] of plurals)
      expect.soft(Object.keys(forms ?? {}), name).toEqual(expect.arrayContaining([...needed]));
  });

  test('says who wrote it', () => {
    expect(readFileSync(catalogue.getFilename(locale), 'utf8')).toMatch(
      /^# (Model-written|Written by )/,
    );
  });
});

test.each([
  [['zh-CN', 'en'], 'zh-CN'],
  [['zh'], 'zh-CN'],
  [['ZH-Hant-TW'], 'zh-CN'],
  [['de-AT', 'fr'], 'de'],
  [['pt-PT'], 'pt-BR'],
  [['en-GB', 'zh'], 'en'],
  [['tlh', 'ar-EG'], 'ar'],
  [['tlh'], 'en'],
  [[], 'en'],
])('for whoever prefers %j, the language is %s', (tags, locale) => {
  expect(chooseLocale(tags)).toBe(locale);
});
