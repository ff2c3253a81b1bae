/** 32-bit FNV-1a, in exact arithmetic. */
export function fnv1a(text: string): number {
  const step = (hash, unit) => ((hash ^ BigInt(unit.charCodeAt(0))) * 16777619n) % 2n ** 32n;
  return Number(text.split('').reduce(step, 2166136261n));
}

function sortedJson(value): string {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join()}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const pairs = keys.toSorted().map((key) => `"${key}":${sortedJson(value[key])}`);
  return `{${pairs.join()}}`;
}

/** A save of the given fields, with the checksum that docs/save-format.md describes. */
export function signed(fields: object): string {
  const checksum = fnv1a(sortedJson({ ...fields, checksum: undefined })).toString(16);
  return JSON.stringify({ ...fields, checksum });
}
