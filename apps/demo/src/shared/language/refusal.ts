import type { Refusal } from '@2048/core';
import { formatNumber, useLanguage } from './language.js';

/** Words the cause of a refusal in the player's language, as finely as that language can. */
export function useRefusal(): (refusal: Refusal) => string {
  const { labels } = useLanguage();
  return ({ code, reason, details, message }) => {
    const label = labels[`refusal.${reason ?? code}`] ?? labels[`refusal.${code}`];
    const filled = label?.replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = details[name] ?? placeholder;
      return typeof value === 'number' ? formatNumber(value) : value;
    });
    return filled ?? message;
  };
}
