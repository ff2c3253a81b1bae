import type { Labels } from '@2048/react';
import type { Messages } from '@lingui/core';

/** The site's words in a language, and the library's, which the build adds to each catalogue. */
interface Catalogue {
  readonly messages: Messages;
  readonly labels: Partial<Labels>;
}

export interface Language extends Catalogue {
  readonly locale: string;
  readonly dir: 'ltr' | 'rtl';
  /** The chosen language could not be fetched, so this one stays. */
  readonly isStandIn?: boolean;
}

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: './catalogues' });

const RIGHT_TO_LEFT = ['ar', 'fa', 'he', 'ur'];

/** English, which stands in the code, and each locale that has a catalogue. */
export const LOCALES = [
  'en',
  ...Object.keys(CATALOGUES).map((path) => path.slice('./'.length, -'.po'.length)),
];

function languageOf(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, '');
}

/** The locale for the first of these tags that the site speaks, such as `de` for `de-AT`. */
export function chooseLocale(tags: readonly string[]): string {
  const matches = tags.flatMap((tag) => [
    ...LOCALES.filter((locale) => locale.toLowerCase() === tag.toLowerCase()),
    ...LOCALES.filter((locale) => languageOf(locale) === languageOf(tag)),
  ]);
  return matches[0] ?? 'en';
}

/** The words for the first of these tags that the site speaks. English has none to fetch. */
export async function fetchLanguage(tags: readonly string[]): Promise<Language | undefined> {
  const locale = chooseLocale(tags);
  const catalogue = await CATALOGUES[`./${locale}.po`]?.();
  const dir = RIGHT_TO_LEFT.includes(languageOf(locale)) ? 'rtl' : 'ltr';
  return catalogue && { ...catalogue, locale, dir };
}
