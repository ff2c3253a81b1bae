import { fillIn, type Refusal } from '@2048/core';
import { useLanguage } from './language.js';

/** Words the cause of a refusal in the player's language, as finely as that language can. */
export function useRefusal(): (refusal: Refusal) => string {
  const { labels } = useLanguage();
  return ({ code, reason, details, message }) => {
    const label = labels[`refusal.${reason ?? code}`] ?? labels[`refusal.${code}`];
    return label ? fillIn(label, details, (value) => value.toLocaleString(labels.locale)) : message;
  };
}
