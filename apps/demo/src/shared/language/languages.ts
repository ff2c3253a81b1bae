/** The languages that the site speaks. Each but English has a catalogue, named for its locale. */
export const LANGUAGES = {
  en: { locale: 'en', name: 'English' },
  zh: { locale: 'zh-CN', name: '中文' },
} as const;

export type Language = keyof typeof LANGUAGES;

function isLanguage(code: string | undefined): code is Language {
  return code !== undefined && Object.hasOwn(LANGUAGES, code);
}

export const LANGUAGE_CODES = Object.keys(LANGUAGES).filter(isLanguage);

/** The chosen language, or else the first of the browser's that the site speaks. */
export function chooseLanguage(setting: Language | 'auto', preferred: readonly string[]): Language {
  if (setting !== 'auto') return setting;
  return preferred.map((tag) => tag.toLowerCase().split('-')[0]).find(isLanguage) ?? 'en';
}
