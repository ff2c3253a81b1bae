import { MAX_SIDE } from '../../rules/board.js';
import type { Table } from '../reading.js';
import { Refused } from '../refusals.js';
import { isEven, isSquare } from '../table.js';
import { valueOf } from './cell.js';
import type { Page } from './find-board.js';
import { cellsOf } from './grid.js';
import { isSpacer, type Line } from './classify.js';

const TRACE = /\d+(?:\.0*(?!\d))?|none|null|""|\[\s*\]|(?:^|[\s|])[-._·]+(?=[\s|]|$)/gi;

/** How many tiles and empty marks a text holds. Each word but one explains a number. */
function traces(text: string): number {
  const cells = text.match(TRACE)?.filter((trace) => !/^\d/.test(trace) || valueOf(trace) !== null);
  const words = text.replace(TRACE, ' ').match(/\p{L}{2,}/gu);
  return (cells?.length ?? 0) - ((words?.length ?? 1) - 1);
}

/** The first row that spells an empty cell in a second way, if one way is a blank or a dash. */
function rowOfMixedEmpties(table: Table): number {
  const spellings = new Set<string>();
  return table.findIndex((row) => {
    for (const cell of row) if (valueOf(cell) === 0) spellings.add(cell.charAt(0));
    return spellings.size > 1 && (spellings.has('') || spellings.has('-'));
  });
}

/**
 * A typo that hides a row, or makes one of a rule, leaves a smaller board or one that is not
 * square. So such a board is refused if anything around it or in it could be the trace of that.
 */
export function ensureNoLostRow({ above, board, below }: Page, table: Table): void {
  const [rows, cols] = [table.length, table[0]?.length ?? 0];
  // A ragged table is refused later, with a better cause.
  if (!isEven(table) || rows > MAX_SIDE || (isSquare(table) && rows >= 4)) return;
  const least = Math.max(isSquare(cellsOf(board)) ? 4 : 3, cols - 1);
  const separator = board.find(({ kind }) => kind === 'row')?.separator ?? ' ';
  const isRowLike = (text: string): boolean =>
    traces(text) >= least ||
    (separator !== ' ' && text.split(separator).length >= least && !/\p{L}.*\p{L}/u.test(text));
  const hidesRow = (lines: readonly Line[]): boolean => {
    const texts = lines
      .filter(({ kind }) => kind !== 'rule' && kind !== 'title')
      .map(({ text }) => text);
    // A stray line break parts a row in two.
    return texts.some(
      (text, index) => isRowLike(text) || traces(texts.slice(index, index + 2).join(' ')) >= least,
    );
  };
  const holdsTwoRows = ({ kind, text }: Line): boolean =>
    kind === 'doubtful' && traces(text) >= cols + Math.min(least, 4);

  const doubts = [
    hidesRow(above) ? 0 : -1,
    board.filter((line) => !isSpacer(line)).findIndex(holdsTwoRows),
    isSquare(table) || rows < 2 ? -1 : rowOfMixedEmpties(table),
    hidesRow(below) ? rows : -1,
  ];
  const index = doubts.find((doubt) => doubt >= 0);
  if (index !== undefined) throw new Refused('unclear-row', { row: index + 1 });
}
