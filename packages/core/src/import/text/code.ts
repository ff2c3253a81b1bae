import { ensureClosed } from './brackets.js';
import { bare, isCell } from './cell.js';
import { Refused } from '../refusals.js';

/** A stretch of the input: one list's cells, or the lines that stand between lists. */
interface Passage {
  readonly text: string;
  /** It is a list inside a list, and so a row whatever it holds. */
  readonly isNested: boolean;
}

const INNERMOST = /[[({]([^[\](){}]*)[\])}]/g;
const NUMPY_SCALAR = /\b(?:np|numpy)\.(?:u?int|float)\d{0,2}\(([\d.]+)\)/g;
const NUMPY_WORDS = /\b(?:np\.|numpy\.)?array(?=\()|, {0,9}dtype=[\w.]+/g;

/** A comment runs to the end of its line. A mark with a bracket after it is a fault, and stays. */
function uncommented(text: string): string {
  return text.replace(/(?:#\s|\/\/).*(\n?)/g, (comment, end: string) => end || comment);
}

/** Whether a bracketed text is a row, and not an aside such as `shape (4, 4)` or `Out[3]`. */
function holdsCells(opener: string, inside: string, before: string): boolean {
  const words = inside.split(/[\s,;]+/).filter(Boolean);
  if (words.length < 2 || words.filter((word) => isCell(bare(word))).length * 2 < words.length) {
    return false;
  }
  const lead = before.slice(before.lastIndexOf('\n') + 1).trim();
  return opener !== '(' || /^$|[[(,=]$/.test(lead);
}

function rowText(inside: string): string {
  const cells = inside.replace(/\s+/g, ' ').replace(/""|''/g, '0').trim();
  return cells.replace(/[,;]$/, '') || '0';
}

/** What stands between two rows: a caption, the end of a list of rows, or mere punctuation. */
function between(text: string): Passage[] {
  const punctuation = uncommented(text);
  if (/[\p{L}\d]/u.test(punctuation)) return [{ text, isNested: false }];
  return /[\])}]/.test(punctuation) ? [{ text: '', isNested: false }] : [];
}

function ensureWhole(text: string): void {
  ensureClosed(text, '[]', '{}');
  // Prompts and smileys leave round brackets unmatched, so only open tuples count.
  const isOpenTuple = /\(\s*\(/.test(text) && text.split('(').length > text.split(')').length;
  if (isOpenTuple) throw new Refused('cut-off');
}

/** Lifts the rows out of the lists of JSON, Python, NumPy, C and their like. */
export function splitLists(source: string): Passage[] {
  const text = source.replace(NUMPY_SCALAR, '$1').replace(NUMPY_WORDS, '');
  const passages: Passage[] = [];
  let rowEnd = 0;
  let groupEnd = 0;
  for (const { 0: group, 1: commented = '', index } of text.matchAll(INNERMOST)) {
    const inside = uncommented(commented);
    const before = text.slice(groupEnd, index);
    const lead = uncommented(before).trim();
    const isNested = group.startsWith('[') && (lead.endsWith('[') || (lead === ',' && rowEnd > 0));
    // A stray round bracket would hide the start of its row.
    const isSplit = /^\(.*\]$/s.test(group) && before.lastIndexOf('[') > before.lastIndexOf(']');
    if (isSplit)
      throw new Refused('unclear-row', { row: passages.filter(({ text }) => text).length + 1 });
    groupEnd = index + group.length;
    if (!isNested && !holdsCells(group.charAt(0), inside, before)) continue;
    passages.push(...between(text.slice(rowEnd, index)), { text: rowText(inside), isNested });
    rowEnd = groupEnd;
  }
  if (rowEnd > 0 || /^\s*\[[\s[]*\d/.test(text)) ensureWhole(text);
  // The outer list's end stays as an empty line, which sets the board off from what follows.
  const close = (end: string): string => (/[\])}]/.test(end) ? '\n' : '');
  const rest = rowEnd > 0 ? text.slice(rowEnd).replace(/^[\s,;\])}]+/, close) : text;
  return [...passages, { text: rest, isNested: false }];
}
