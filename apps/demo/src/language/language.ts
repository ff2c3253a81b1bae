import type { Settings } from '../settings/settings.js';

export type Language = 'en' | 'zh';

export const LOCALES: Record<Language, string> = { en: 'en', zh: 'zh-CN' };

/** The chosen language, or else the first of the browser's that the site speaks. */
export function chooseLanguage(
  setting: Settings['language'],
  preferred: readonly string[],
): Language {
  if (setting !== 'auto') return setting;
  const spoken = preferred.find((tag) => /^(en|zh)\b/i.test(tag));
  return spoken?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}
