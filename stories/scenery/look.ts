import type { GameProps, Labels, Theme } from '@2048/react';
import * as locales from '@2048/react/locales';

export const THEMES: Theme[] = ['auto', 'light', 'dark', 'classic', 'mint', 'console'];

/** The toolbar's languages, each by its own name. */
export const LANGUAGES = ['en', ...Object.values(locales).map(({ locale }) => locale)].map(
  (value) => ({ value, title: new Intl.DisplayNames(value, { type: 'language' }).of(value) }),
);

export type Look = Pick<GameProps, 'theme' | 'labels'>;

/** The toolbar's choices. */
export interface Globals {
  theme?: Theme;
  language?: string;
}

/** The toolbar's choices as props. A story's own controls come first. */
export function lookOf({ theme, language }: Globals, own: Look = {}): Look {
  return {
    theme: own.theme ?? theme,
    labels: own.labels ?? Object.values(locales).find(({ locale }) => locale === language),
  };
}

/** Finds an element by its label, in the toolbar's language. */
export function named(globals: Globals, label: keyof Labels, english: string): { name: string } {
  return { name: lookOf(globals).labels?.[label] ?? english };
}
