import { ensureClosed } from '../brackets.js';
import type { Position } from '../reading.js';
import { Refused } from '../refusals.js';
import { toSquare, usualLength } from '../table.js';
import { cellsOf } from '../text/cell.js';
import { insideOf, LIST, plainCode } from '../text/code.js';
import { isRow, readLines, scoreAround } from '../text/lines.js';

const NESTED_LIST = String.raw`[[{]\s*(?:(?:${LIST})[\s,;]*){2,}[\]}]`;

/** Reads a list of rows in JSON, Python, NumPy, C and their like. Each inner list is a row. */
export function readNestedList(text: string): Position | null {
  const code = plainCode(text);
  const [list] = code.match(NESTED_LIST) ?? [];
  if (!list) return null;
  ensureClosed(code);
  const rows = list.slice(1).matchAll(new RegExp(LIST, 'g'));
  const table = Array.from(rows, ([row]) => cellsOf(insideOf(row)));
  const width = usualLength(table);
  // The slash keeps a heading above the list from a figure below it.
  const around = readLines(code.replace(list, '\n/\n'));
  if (around.filter(isRow).some(({ cells }) => cells.length >= width)) {
    throw new Refused('several-boards');
  }
  return { table: width === 1 ? toSquare(table.flat()) : table, score: scoreAround(around) };
}
