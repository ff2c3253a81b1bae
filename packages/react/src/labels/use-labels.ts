import { fillIn } from '@2048/core';
import { createContext, useContext, useSyncExternalStore } from 'react';
import type { LabelName, Labels } from './labels.js';

export interface Language {
  readonly labels?: Partial<Labels>;
  /** What numbers follow. Undefined is the browser's own. */
  readonly locale?: string;
}

export const LanguageContext = createContext<Language>({});

type Values = Readonly<Record<string, string | number>>;

export type Say<Name> = (name: Name, values?: Values) => string;

/** Fills in a label's placeholders. Numbers follow the locale, and strings stay as they are. */
export function fill(label: string, values: Values, locale: string | undefined): string {
  return fillIn(label, values, (value) => value.toLocaleString(locale));
}

/** The host's labels, with the given English for those that it leaves out. */
export function useLabels<Name extends LabelName>(english: Record<Name, string>): Say<Name> {
  const { labels, locale } = useContext(LanguageContext);
  return (name, values = {}) => fill(labels?.[name] ?? english[name], values, locale);
}

const never = () => (): void => {};

/** Without a locale, the server and hydration use English, and the browser's own follows. */
export function useNumberLocale(locale: string | undefined): string | undefined {
  return useSyncExternalStore(
    never,
    () => locale,
    () => locale ?? 'en',
  );
}
