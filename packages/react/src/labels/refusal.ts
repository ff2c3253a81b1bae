import type { Refusal } from '@2048/core';
import { fill, type Language } from './use-labels.js';

/** A refusal in the host's language, or else in its own English. */
export function describeRefusal(
  { code, reason, message, details }: Refusal,
  { labels, locale }: Language,
): string {
  const label = labels?.[`refusal.${reason ?? code}`] ?? labels?.[`refusal.${code}`];
  return label === undefined ? message : fill(label, details, locale);
}
