import type { Labels } from '@2048/react';
import { i18n, type Messages } from '@lingui/core';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { settings } from '../settings.js';
import { chooseLanguage, LANGUAGES, type Language } from './languages.js';

/** A language with its words: the site's own, and the library's. */
interface Words {
  readonly language: Language;
  readonly messages: Messages;
  readonly labels: Partial<Labels>;
}

/** English needs no catalogue: it stands in the code, and fills in for what a catalogue lacks. */
const ENGLISH: Words = { language: 'en', messages: {}, labels: { locale: 'en' } };

const spoken = createStore<Words>(() => ENGLISH);

async function fetchWords(language: Language): Promise<Words> {
  if (language === 'en') return ENGLISH;
  const { locale } = LANGUAGES[language];
  const catalogue: Promise<{ messages: Messages }> = import(`./catalogues/${locale}.po`);
  const [{ messages }, { zhCN }] = await Promise.all([catalogue, import('@2048/react/locales')]);
  const labels = [zhCN].find((each) => each.locale === locale);
  return { language, messages, labels: labels ?? ENGLISH.labels };
}

function wantedLanguage(): Language {
  return chooseLanguage(settings.getState().language, navigator.languages);
}

async function speakWanted(): Promise<void> {
  const language = wantedLanguage();
  // If its words cannot be fetched, the present language stays.
  const words = await fetchWords(language).catch(spoken.getState);
  if (language !== wantedLanguage()) return;
  const { locale } = LANGUAGES[words.language];
  document.documentElement.lang = locale;
  i18n.loadAndActivate({ locale, messages: words.messages });
  spoken.setState(words);
}

/** Speaks the chosen language from now on. It resolves when the first words are in hand. */
export function followLanguage(): Promise<void> {
  settings.subscribe((now, before) => {
    if (now.language !== before.language) void speakWanted();
  });
  return speakWanted();
}

/** The language in use, and the library's labels in it. */
export function useLanguage(): Omit<Words, 'messages'> {
  return useStore(spoken);
}

export function formatNumber(value: number): string {
  return i18n.number(value);
}

/** As in "Dec 25". */
export function formatDay(time: number, timeZone?: string): string {
  return i18n.date(new Date(time), { month: 'short', day: 'numeric', timeZone });
}
