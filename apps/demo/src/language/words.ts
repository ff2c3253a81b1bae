import { useSettings } from '../settings/store.js';
import { chooseLanguage, LOCALES, type Language } from './language.js';

/** Pairs a feature's English with its Chinese, which is model-written. Neither may lack a word. */
export function bilingual<Words>(en: Words, zh: NoInfer<Words>): Record<Language, Words> {
  return { en, zh };
}

export function useWords<Words>(words: Record<Language, Words>): Words {
  return words[chooseLanguage(useSettings().language, navigator.languages)];
}

export function useLocale(): string {
  return useWords(LOCALES);
}

// Both languages group thousands alike.
const numbers = new Intl.NumberFormat('en');

export function formatNumber(value: number): string {
  return numbers.format(value);
}
