import { ensureClosed } from '../brackets.js';
import { cellsOf, isCell } from './cell.js';

/** An innermost list. Only square brackets may hold a stray one of another kind. */
export const LIST = String.raw`\[(?!\s*[({])[^[\]]*\]|[({][^[\](){}]*[)}]`;
/** A comment inside a list. One with three figures may be the rest of a row, and stays. */
const COMMENT = /([[{] *|,\s*)(?:# |\/\/)(?!(?:\W*\d+\b){3})[^\n[\]{}]*$/gm;
const NUMPY_SCALAR = /\b(?:np|numpy)\.(?:u?int|float)\d{0,2}\(([\d.]+)\)/g;
/** What NumPy prints around a list, and the dash that YAML puts before one. */
const WRAPPING = /\b(?:np\.|numpy\.)?array(?=\()|, {0,9}dtype=[\w.]+|^ {0,40}- (?=\[)/gm;

/** Code without its comments, and without the words that stand around its lists and figures. */
export function plainCode(code: string): string {
  return code.replace(NUMPY_SCALAR, '$1').replace(WRAPPING, '').replace(COMMENT, '$1');
}

/** What a list holds, on one line. */
export function insideOf(list: string): string {
  const inside = list.slice(1, -1).replace(/\s+/g, ' ');
  return inside.replace(/[,;] ?$/, '').replace(/""|''/g, '0');
}

/** Takes the brackets off each list that is mostly cells, and ends the line there. */
export function listsToLines(source: string): string {
  const code = plainCode(source);
  const lists = new RegExp(`(${LIST})[ ,;]*`, 'g');
  const text = code.replace(lists, (match, list: string, index: number) => {
    const parts = cellsOf(insideOf(list)).filter(Boolean);
    if (parts.filter(isCell).length < Math.max(2, parts.length / 2)) return match;
    // A list too short for a 3×3 board stays with the words before it, as in `New tile at [2, 3]`.
    const followsWords = /[^\s[\](){},] ?$/.test(code.slice(Math.max(0, index - 2), index));
    return `${followsWords && parts.length < 9 ? ' ' : '\n'}${insideOf(list)}\n`;
  });
  if (text !== code || /^\s*\[[\s[]*\d/.test(code)) ensureClosed(code);
  // The brackets of `[2][4]` stand for bars.
  return text.replace(/^.*\] *\[.*/gm, (boxes) => boxes.replace(/\] *\[|[[\]]/g, '|'));
}
