import { createContext, useContext, useSyncExternalStore } from 'react';
import { fill, type Values } from './fill.js';
import type { LabelName, Labels } from './labels.js';

export interface Language {
  readonly labels?: Partial<Labels>;
  /** What numbers follow. Undefined is the browser's own. */
  readonly locale?: string;
}

export const LanguageContext = createContext<Language>({});

export type Say<Name> = (name: Name, values?: Values) => string;

/** The host's labels, with the given English for those that it leaves out. */
export function useLabels<Name extends LabelName>(english: Record<Name, string>): Say<Name> {
  const { labels, locale } = useContext(LanguageContext);
  return (name, values = {}) => fill(labels?.[name] ?? english[name], values, locale);
}

const subscribeToNothing = () => (): void => {};

/**
 * The locale for numbers. If none is given it is English on the server and during hydration, so that
 * the two agree, and after that the browser's own.
 */
export function useNumberLocale(locale: string | undefined): string | undefined {
  return useSyncExternalStore(
    subscribeToNothing,
    () => locale,
    () => locale ?? 'en',
  );
}
