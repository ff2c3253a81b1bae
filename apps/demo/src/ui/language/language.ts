import { i18n } from '@lingui/core';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { settings } from '../settings.js';
import type { Language } from './languages.js';

/** After this long the page is drawn in English, until a slow catalogue comes. */
const PATIENCE_MS = 700;

/** English needs no catalogue: it stands in the code, and fills in for what a catalogue lacks. */
const ENGLISH: Language = { locale: 'en', dir: 'ltr', messages: {}, labels: { locale: 'en' } };

/** The language in use, and the library's labels in it. */
export const language = createStore<Language>(() => ENGLISH);

export function useLanguage(): Language {
  return useStore(language);
}

function activate(next: Language): void {
  document.documentElement.lang = next.locale;
  document.documentElement.dir = next.dir;
  i18n.loadAndActivate(next);
  // Merged into the last, it would inherit `isStandIn`.
  language.setState(next, true);
}

/** For English, not even the list of languages is fetched. */
async function fetchFirstOf(tags: readonly string[]): Promise<Language> {
  if (/^en\b/.test(tags[0] ?? 'en')) return ENGLISH;
  const { fetchLanguage } = await import('./languages.js');
  return (await fetchLanguage(tags)) ?? ENGLISH;
}

async function activateChosen(): Promise<void> {
  const chosen = settings.getState().language;
  const tags = chosen === 'auto' ? navigator.languages : [chosen];
  const next = await fetchFirstOf(tags).catch(() => ({ ...language.getState(), isStandIn: true }));
  // The player may have chosen another meanwhile.
  if (chosen === settings.getState().language) activate(next);
}

/** Uses the chosen language from now on. It resolves when there is a language to draw the page in. */
export async function followLanguage(): Promise<void> {
  settings.subscribe((now, before) => {
    if (now.language !== before.language) void activateChosen();
  });
  await Promise.race([activateChosen(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  if (!i18n.locale) activate(ENGLISH);
}
