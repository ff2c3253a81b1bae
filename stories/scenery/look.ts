import type { GameProps, Labels, Theme } from '@2048/react';
import { zhCN } from '@2048/react/locales';

export const THEMES: Theme[] = ['auto', 'light', 'dark', 'classic', 'mint', 'console'];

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
    labels: own.labels ?? (language === zhCN.locale ? zhCN : undefined),
  };
}

/** Finds an element by its label, in the toolbar's language. */
export function named(globals: Globals, label: keyof Labels, english: string): { name: string } {
  return { name: lookOf(globals).labels?.[label] ?? english };
}
