import type { Refusal } from '@2048/core';
import { useLanguage } from './language.js';

/** Words the cause of a refusal in the player's language. */
export function useRefusal(): (refusal: Refusal) => string {
  const { labels } = useLanguage();
  return ({ code, details, message }) =>
    labels[`refusal.${code}`]?.replace(/{(\w+)}/g, (_, name: string) => String(details[name])) ??
    message;
}
