import { chinese } from './chinese.js';
import { english, type Words } from './english.js';

/** Chinese where the locale is, and English elsewhere. Windows sets none of the variables. */
export function wordsFor({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Words {
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^zh(?![a-z])/i.test(locale) ? chinese : english;
}
