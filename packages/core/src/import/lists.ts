import { ensureClosed } from './brackets.js';
import { bare, isCell } from './cell.js';

const INNERMOST = /[[({]([^[\](){}]*)[\])}]/g;
const COMMENT = /(?:#\s|\/\/).*/g;

/** Whether a bracketed text is a row, and not an aside such as `(4, 4)` or `Out[3]`. */
function isRow(opener: string, inside: string, before: string): boolean {
  const words = inside.split(/[\s,;]+/).filter(Boolean);
  const previous = before.trimEnd().slice(-1);
  if (words.length < 2) return opener === '[' && /[[,]/.test(previous);
  const startsLine = before.slice(before.lastIndexOf('\n') + 1).trim() === '';
  if (opener === '(' && !startsLine && !/[[(,=]/.test(previous)) return false;
  return words.filter((word) => isCell(bare(word))).length * 2 >= words.length;
}

function rowLine(inside: string): string {
  const cells = inside.replace(/\s+/g, ' ').replace(/""|''/g, '0').trim();
  return cells.replace(/[,;]$/, '') || '0';
}

/** What stands between two rows: a caption, the end of a list, or mere punctuation. */
function between(text: string): string {
  if (/[\p{L}\d]/u.test(text.replace(COMMENT, ''))) return `\n${text}\n`;
  return /[\])}]/.test(text) ? '\n\n' : '\n';
}

/** Rewrites the lists of JSON, Python, NumPy, C and their like as one plain row a line. */
export function unbracket(source: string): string {
  const text = source
    .replace(/\b(?:np|numpy)\.(?:u?int|float)\d{0,2}\(([\d.]+)\)/g, '$1')
    .replace(/\b(?:np\.|numpy\.)?array(?=\()|, {0,9}dtype=[\w.]+/g, '');
  let lines = '';
  let rowEnd = 0;
  let groupEnd = 0;
  for (const { 0: group, 1: commented = '', index } of text.matchAll(INNERMOST)) {
    const inside = commented.replace(COMMENT, '');
    const before = text.slice(groupEnd, index);
    groupEnd = index + group.length;
    if (!isRow(group.charAt(0), inside, before)) continue;
    const gap = text.slice(rowEnd, index);
    lines += (rowEnd === 0 ? `${gap}\n` : between(gap)) + rowLine(inside);
    rowEnd = groupEnd;
  }
  if (rowEnd === 0) return source;
  ensureClosed(text, '[]', '{}', ...(/\(\s*\(/.test(text) ? ['()'] : []));
  return `${lines}\n${text.slice(rowEnd).replace(/^[\s,;]+/, '')}`;
}
