import { ensureClosed } from '../brackets.js';
import type { Excerpted } from '../reading.js';
import { cellsOf } from '../text/cell.js';

/** An innermost list. Only square brackets may hold a stray one of another kind. */
const LIST = String.raw`\[(?!\s*[({])[^[\]]*\]|[({][^[\](){}]*[)}]`;
const GAP = String.raw`(?:[\s,;]|(?:#|//)[^\n[\]{}]*\n)*`;
const NESTED_LIST = String.raw`[[{(]${GAP}(?:(?:${LIST})${GAP}){2,}[\]})]`;

function rowOf(list: string): string[] {
  const inside = list.slice(1, -1).replace(/\s+/g, ' ');
  return cellsOf(inside.replace(/[,;] ?$/, '').replace(/""|''/g, '0'));
}

/** Reads a list of rows in JSON, Python, NumPy, C and their like. Each inner list is a row. */
export function readNestedList(text: string): Excerpted | null {
  const [list] = text.match(NESTED_LIST) ?? [];
  // A list that is left open must not be read as the rows that it has so far.
  if (list || /^[^\n[({]{0,60}[[({][\s[({]*\d+(?:\.0?)?[, ]\s*\d/m.test(text)) ensureClosed(text);
  if (!list || !/\d/.test(list)) return null;
  const rows = new RegExp(LIST, 'g');
  const inside = list.slice(1, -1);
  const comments = inside.replace(rows, (row) => row.replace(/[^\n]+/g, ''));
  return { table: inside.match(rows)?.map(rowOf) ?? [], rest: text.replace(list, () => comments) };
}
