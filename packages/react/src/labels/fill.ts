import { fillIn, type Refusal } from '@2048/core';
import type { Labels } from './labels.js';

export type Values = Readonly<Record<string, string | number>>;

/** Fills in a label's placeholders. Numbers follow the locale, and strings stay as they are. */
export function fill(label: string, values: Values, locale: string | undefined): string {
  return fillIn(label, values, (value) => value.toLocaleString(locale));
}

/** Words a refusal by the closest of the labels, or else gives its own English message. */
export function describeRefusal(
  { code, reason, message, details }: Refusal,
  labels: Partial<Labels> = {},
): string {
  const label = labels[`refusal.${reason ?? code}`] ?? labels[`refusal.${code}`];
  return label === undefined ? message : fill(label, details, labels.locale);
}
