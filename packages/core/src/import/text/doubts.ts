import type { Table } from '../reading.js';
import { Refused } from '../refusals.js';
import { isEven, isSquare, isUsual, usualLength } from '../table.js';
import { isTile, isValid } from './cell.js';
import { gridOf } from './grid.js';
import { readLines, type Line } from './lines.js';
import { withoutSpareCells } from './margins.js';

/** No program leaves so many spaces between two cells. */
const WIDEST_GAP = 8;
/** No board that was typed is longer, and the search for a stray character is quadratic. */
const LONGEST_TYPED = 1000;
/** One typo adds cells only along an edge, or by turning a grid's rules into rows. */
const MOST_CELLS = 60;

/** The refusal of the row that stands at an index of a board's text. */
function unclearAt(text: string, index: number): Refused {
  const above = gridOf(readLines(text.slice(0, text.lastIndexOf('\n', index) + 1)));
  return new Refused('unclear-row', { row: above.table.length + 1 });
}

/** Whether the rows begin alike and have a space or two between cells, so are not set in columns. */
function isUnaligned(text: string): boolean {
  const hasOneIndent = new Set(text.match(/^ *(?=\S)/gm)).size === 1;
  return hasOneIndent && /\S {1,2}\S/.test(text) && !/\S {3,}\S/.test(text);
}

/** The index of a run of spaces that is as wide as a column, or -1. */
function roomForCell(text: string): number {
  // A column is as wide as a gap and the longer of the tiles beside it.
  const pairs = [...text.matchAll(/\S+( +)(?=(\S+))/g)];
  const widths = pairs.map(([left, gap = '', next]) => Math.max(left.length, (gap + next).length));
  return text.indexOf(' '.repeat(Math.min(WIDEST_GAP, ...widths)));
}

/** Refuses a board of nothing but tiles and spaces if it has room for a blank cell or row. */
export function ensureNoBlanksHidden(board: readonly Line[], table: Table): void {
  const text = board.map((line) => (line.kind === 'rule' ? '' : line.text)).join('\n');
  const isOnlyTiles = text.match(/[^ \n]+/g)?.every(isTile) && !text.includes('\t');
  const isFullBoard = isSquare(table) && table.length >= 4;
  if (!isOnlyTiles || isFullBoard || isUnaligned(text) || !isEven(table)) return;
  const roomForRow = table.length < usualLength(table) ? text.search(/\d\n\n+ *\d/) : -1;
  const room = Math.max(roomForCell(text), roomForRow);
  if (room >= 0) throw unclearAt(text, room);
}

function readsAsUsual(text: string): boolean {
  const table = withoutSpareCells(gridOf(readLines(text))) ?? [];
  return isUsual(table) && isEven(table);
}

/** Refuses a larger board that is a 4×4 one but for a stray character. */
export function ensureNoStray(board: readonly Line[], table: Table): void {
  const cells = table.flat();
  if (cells.length <= 16 || cells.length > MOST_CELLS) return;
  const text = board.map((line) => line.text).join('\n');
  // A table with a fault is refused later, by that fault.
  const isSound = isEven(table) && cells.every(isValid);
  if (!isSound || text.length > LONGEST_TYPED) return;
  // It may be one too many, or stand in place of a grid's bar or line break, or of a bullet or a 0.
  const mends = text.includes('|') ? ['', '|', '\n'] : ['', '-', '0'];
  // The first character of a number, or of a run such as `-----`, stands for all of them.
  for (const { index } of text.matchAll(/\d+|([^\s|])\1*/g)) {
    const mended = mends.map((mend) => text.slice(0, index) + mend + text.slice(index + 1));
    if (mended.some(readsAsUsual)) throw unclearAt(text, index);
  }
}
