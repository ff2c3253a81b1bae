import type { Refusal } from '@2048/core';
import { zhCN } from '@2048/react/locales';
import { bilingual } from '../language/words.js';

/** The cause of a refusal, in words. */
export const refusalWords = bilingual(
  ({ message }: Refusal): string => message,
  ({ code, details }) =>
    zhCN[`refusal.${code}`].replace(/{(\w+)}/g, (_, name: string) => String(details[name])),
);
