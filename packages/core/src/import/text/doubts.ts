import { MAX_SIDE } from '../../rules/board.js';
import type { Table } from '../reading.js';
import { Refused } from '../refusals.js';
import { isEven, isSquare, isUsual, usualLength } from '../table.js';
import { isNumber, valueOf } from './cell.js';
import { gridOf } from './grid.js';
import { readLines, type Line } from './lines.js';
import { withoutSpareCells } from './margins.js';

/** No program leaves so many spaces between two cells. */
const WIDEST_GAP = 8;
/** No board that was typed is longer, and the search for a stray character is quadratic. */
const LONGEST_TYPED = 1000;

/** Where a board of nothing but tiles and spaces has a gap that could hide blank cells, or else -1. */
function roomForBlank(text: string, table: Table): number {
  const isFull = table.flat().every(valueOf) && text.match(/\d+/g)?.length === table.flat().length;
  const isSpaced = !/[|,;\t[]/.test(text) && isFull;
  const hasOneIndent = new Set(text.match(/^ *(?=\S)/gm)).size === 1;
  const isTight = hasOneIndent && /\S {1,2}\S/.test(text) && !/\S {3,}\S/.test(text);
  if (!isSpaced || isTight || (isSquare(table) && table.length >= 4)) return -1;
  // A column is as wide as a gap and the longer of the tiles beside it.
  const pairs = [...text.matchAll(/\S+( +)(?=(\S+))/g)];
  const widths = pairs.map(([left, gap = '', next]) => Math.max(left.length, (gap + next).length));
  const blank = text.indexOf(' '.repeat(Math.min(WIDEST_GAP, ...widths)));
  return blank < 0 && table.length < usualLength(table) ? text.search(/\d\n\n+ *\d/) : blank;
}

/** Where taking out or mending one character would leave a 4×4 board, or else -1. */
function strayIn(text: string, table: Table): number {
  const cells = table.flat();
  if (cells.length <= 16 || cells.every(isNumber) || text.length > LONGEST_TYPED) return -1;
  for (const { 0: run, index } of text.matchAll(/\d+|([^\s|])\1*/g)) {
    if (run.length > 1) continue;
    for (const meant of text.includes('|') ? ['', '|', '\n'] : ['']) {
      const mended = readLines(text.slice(0, index) + meant + text.slice(index + 1));
      if (isUsual(withoutSpareCells(...gridOf(mended)) ?? [])) return index;
    }
  }
  return -1;
}

/** Refuses a board of an unusual shape that may be another, with blank cells or with a typo. */
export function ensureNoDoubt(board: readonly Line[], table: Table): void {
  // A table with a fault is refused later, by that fault.
  const isSound = isEven(table) && table.flat().every((cell) => valueOf(cell) !== null);
  if (!isSound || Math.max(table.length, usualLength(table)) > MAX_SIDE) return;
  const text = board.map((line) => line.text.replace(/^ *\|([^|]*)\|$/, '$1')).join('\n');
  const doubt = Math.max(roomForBlank(text, table), strayIn(text, table));
  const above = board.slice(0, text.slice(0, doubt).split('\n').length - 1);
  if (doubt >= 0) throw new Refused('unclear-row', { row: gridOf(above)[0].length + 1 });
}
