import { hashText } from '../rules/random.js';

function sortKeys(_key: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Compact JSON with sorted keys at every level, so that a database may reorder keys and spacing. */
export function canonical(fields: object): string {
  return JSON.stringify(fields, sortKeys);
}

export function checksumOf(fields: object): string {
  return hashText(canonical(fields)).toString(16);
}
