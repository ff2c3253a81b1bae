import { Refused } from './refusals.js';

const MAX_DEPTH = 64;

export function ensureShallow(text: string): void {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\](){}]/g)) {
    depth = '[{('.includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > MAX_DEPTH) throw new Refused('too-deep');
  }
}

/** Refuses a text with an unmatched bracket. Prompts and smileys have round ones, so only tuples count. */
export function ensureClosed(text: string): void {
  const count = (bracket: string): number => text.split(bracket).length;
  const isOpenTuple = /\(\s*\(/.test(text) && count('(') > count(')');
  if (isOpenTuple || count('[') !== count(']') || count('{') !== count('}')) {
    throw new Refused('cut-off');
  }
}

/** The index just past the JSON object that opens at `start`, or -1 if it never closes. */
export function endOfObject(json: string, start: number): number {
  let depth = 0;
  let isInString = false;
  for (let index = start; index < json.length; index++) {
    const character = json[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return index + 1;
  }
  return -1;
}

function unescape(text: string): string {
  return text.replace(/\\(.)/g, (_, letter: string) => {
    if (letter === 'n' || letter === 'r' || letter === 't') return ' ';
    return letter === 'u' ? '\\u' : letter;
  });
}

/**
 * The object in a text, without the quotes, code or prose around it: first as it stands, then
 * with one and two layers of escapes off. A cut-off object runs to the end of the text.
 */
export function unquotings(text: string): string[] {
  const start = text.indexOf('{');
  if (start < 0) return [];
  const end = text.lastIndexOf('}');
  const object = text.slice(start, end > start ? end + 1 : undefined);
  return [...new Set([object, unescape(object), unescape(unescape(object))])];
}
