import { i18n } from '@lingui/core';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { settings } from '../settings.js';
import type { Words } from './languages.js';

/** English needs no catalogue: it stands in the code, and fills in for what a catalogue lacks. */
const ENGLISH: Words = { locale: 'en', dir: 'ltr', messages: {}, labels: { locale: 'en' } };

const spoken = createStore<Words>(() => ENGLISH);

/** Whoever wants English does not fetch even the list of languages. */
async function wordsFor(tags: readonly string[]): Promise<Words> {
  if (/^en\b/.test(tags[0] ?? 'en')) return ENGLISH;
  const { fetchWords } = await import('./languages.js');
  return (await fetchWords(tags)) ?? ENGLISH;
}

async function speakWanted(): Promise<void> {
  const { language } = settings.getState();
  const tags = language === 'auto' ? navigator.languages : [language];
  // If its words cannot be fetched, the present language stays.
  const words = await wordsFor(tags).catch(spoken.getState);
  if (language !== settings.getState().language) return;
  document.documentElement.lang = words.locale;
  document.documentElement.dir = words.dir;
  i18n.loadAndActivate(words);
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
export function useLanguage(): Words {
  return useStore(spoken);
}

export function formatNumber(value: number): string {
  return i18n.number(value);
}

/** As in "Dec 25". */
export function formatDay(time: number, timeZone?: string): string {
  return i18n.date(new Date(time), { month: 'short', day: 'numeric', timeZone });
}

/** Keeps the likes of `4×5` and `+0:04` in their order within text that runs from right to left. */
export function leftToRight(text: string): string {
  return spoken.getState().dir === 'rtl' ? `\u2066${text}\u2069` : text;
}
