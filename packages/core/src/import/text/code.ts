import { ensureClosed } from './brackets.js';
import { isCell, piecesOf } from './cell.js';

/** An innermost list, and the punctuation after it. Only square brackets may hold a stray one. */
const LIST = /(\[(?!\s*[({])[^[\]]*\]|[({][^[\](){}]*[)}])[\s,;]*/g;
/** A comment inside a list. One with three figures may be the rest of a row, and stays. */
const COMMENT = /([[{] *|,\s*)(?:# |\/\/)(?!(?:\W*\d+\b){3})[^\n[\]]*$/gm;
const NUMPY_SCALAR = /\b(?:np|numpy)\.(?:u?int|float)\d{0,2}\(([\d.]+)\)/g;
/** What NumPy prints around a list, and the dash that YAML puts before one. */
const WRAPPING = /\b(?:np\.|numpy\.)?array(?=\()|, {0,9}dtype=[\w.]+|^ {0,40}- (?=\[)/gm;

/**
 * Gives each list of cells in JSON, Python, NumPy, C and their like a line of its own. A list in a
 * list is a row whatever it holds, and is marked as one by double brackets.
 */
export function listsToLines(source: string): string {
  const text = source.replace(NUMPY_SCALAR, '$1').replace(WRAPPING, '').replace(COMMENT, '$1');
  let rowEnd = -1;
  const lines = text.replace(LIST, (match, list: string, index: number) => {
    const row = list.slice(1, -1).replace(/\s+/g, ' ').replace(/""|''/g, '0').trim();
    const parts = piecesOf(row).filter(Boolean);
    // What stands just before a list tells a row from an aside, such as `shape (4, 4)`.
    const before = text.slice(Math.max(0, index - 40), index);
    const isNext = index === rowEnd;
    const isNested = list.startsWith('[') && before.trim().endsWith(isNext ? ',' : '[');
    const isAside = list.startsWith('(') && /[^\s[(,=] *$/.test(before);
    const holdsCells = parts.length > 1 && parts.filter(isCell).length * 2 >= parts.length;
    if (!isNested && (isAside || !holdsCells)) return match;
    rowEnd = index + match.length;
    const cells = row.replace(/[,;]$/, '') || '0';
    return `${isNext ? '' : '\n'}${isNested ? `[[${cells}]]` : cells}\n`;
  });
  if (rowEnd > 0 || /^\s*\[[\s[]*\d/.test(text)) ensureClosed(text, '[]', '{}');
  // The brackets of `[2][4]` stand for bars.
  return lines.replace(/^.*\] *\[.*/gm, (boxes) => boxes.replace(/\] *\[|[[\]]/g, '|'));
}
