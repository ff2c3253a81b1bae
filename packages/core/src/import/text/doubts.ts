import type { Table } from '../reading.js';
import { Refused } from '../refusals.js';
import { isEven, isSquare, isUsual, usualLength } from '../table.js';
import { valueOf } from './cell.js';
import { gridOf } from './grid.js';
import { readLines, type Line } from './lines.js';
import { withoutSpareCells } from './margins.js';

/** No program leaves so many spaces between two cells. */
const WIDEST_GAP = 8;
/** No board that was typed is longer, and the search for a stray character is quadratic. */
const LONGEST_TYPED = 1000;

/** The refusal of the row that stands at an index of a board's text. */
function unclearAt(text: string, index: number): Refused {
  const [above] = gridOf(readLines(text.slice(0, text.lastIndexOf('\n', index) + 1)));
  return new Refused('unclear-row', { row: above.length + 1 });
}

/** Refuses a board of nothing but tiles and spaces if it has a gap that could hide blank cells. */
export function ensureNoBlanksHidden(board: readonly Line[], table: Table): void {
  const text = board.map((line) => (line.kind === 'rule' ? '' : line.text)).join('\n');
  const isSpaced = text.match(/[^ \n]+/g)?.every(valueOf) && !text.includes('\t');
  const hasOneIndent = new Set(text.match(/^ *(?=\S)/gm)).size === 1;
  const isTight = hasOneIndent && /\S {1,2}\S/.test(text) && !/\S {3,}\S/.test(text);
  if (!isSpaced || isTight || !isEven(table) || (isSquare(table) && table.length >= 4)) return;
  // A column is as wide as a gap and the longer of the tiles beside it.
  const pairs = [...text.matchAll(/\S+( +)(?=(\S+))/g)];
  const widths = pairs.map(([left, gap = '', next]) => Math.max(left.length, (gap + next).length));
  const blankCell = text.indexOf(' '.repeat(Math.min(WIDEST_GAP, ...widths)));
  const blankRow = table.length < usualLength(table) ? text.search(/\d\n\n+ *\d/) : -1;
  if (blankCell >= 0 || blankRow >= 0) throw unclearAt(text, Math.max(blankCell, blankRow));
}

/** Refuses a larger board that is a 4×4 one but for a stray character. */
export function ensureNoStray(board: readonly Line[], table: Table): void {
  const text = board.map((line) => line.text).join('\n');
  const cells = table.flat();
  // A table with a fault is refused later, by that fault.
  const isSound = isEven(table) && cells.every((cell) => valueOf(cell) !== null);
  if (!isSound || cells.length <= 16 || text.length > LONGEST_TYPED) return;
  for (const { index } of text.matchAll(/\d+|([^\s|])\1*/g)) {
    for (const meant of text.includes('|') ? ['', '|', '\n'] : ['']) {
      const mended = readLines(text.slice(0, index) + meant + text.slice(index + 1));
      const shape = withoutSpareCells(...gridOf(mended)) ?? [];
      if (isUsual(shape) && isEven(shape)) throw unclearAt(text, index);
    }
  }
}
