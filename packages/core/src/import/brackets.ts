import { Refused } from './refusals.js';

const MAX_DEPTH = 64;

export function ensureShallow(text: string): void {
  let depth = 0;
  for (const character of text) {
    if ('[{('.includes(character)) depth++;
    else if (']})'.includes(character)) depth = Math.max(0, depth - 1);
    if (depth > MAX_DEPTH) throw new Refused('too-deep');
  }
}

/** Refuses a text in which a pair of brackets, such as `[]`, is not matched. */
export function ensureClosed(text: string, ...pairs: string[]): void {
  const count = (bracket: string): number => text.split(bracket).length;
  if (pairs.some((pair) => count(pair.charAt(0)) !== count(pair.charAt(1)))) {
    throw new Refused('cut-off');
  }
}
