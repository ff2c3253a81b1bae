import { findBlock } from './block.js';
import { readGnome } from './gnome.js';
import { hasBorders, tableOf } from './grid.js';
import { isSpacer, type Line } from './line.js';
import { readLines } from './lines.js';
import { captionedScore } from './score.js';
import { fold, hasSquareCount, type Reading, type Table } from './table.js';

function isList(lines: readonly Line[]): boolean {
  const count = (wanted: Line['kind']): number =>
    lines.filter(({ kind }) => kind === wanted).length;
  return count('single') > 2 * (count('row') + count('doubtful'));
}

/** Reads one cell a line. A word among them counts as a cell, so that it is refused by place. */
function listTable(lines: readonly Line[]): Table {
  const holdsCells = ({ kind }: Line): boolean => kind === 'single' || kind === 'row';
  const list = lines.slice(lines.findIndex(holdsCells), lines.findLastIndex(holdsCells) + 1);
  const cells = list
    .filter((line) => !isSpacer(line))
    .flatMap((line) => (holdsCells(line) ? line.cells.filter(Boolean) : [line.text]));
  const isTitled = list[0]?.text === '2048' && list[1] && isSpacer(list[1]);
  return fold(isTitled && hasSquareCount(cells.slice(1)) ? cells.slice(1) : cells);
}

function blockTable(lines: readonly Line[]): Table {
  const block = findBlock(lines);
  const table = tableOf(block);
  // Four cells between borders are the top of a cut-off grid, and not a list of a 2×2 board.
  const isOneLine = table.length === 1 && !(hasBorders(block) && table[0]?.length === 4);
  if (!isOneLine && table.some(({ length }) => length !== 1)) return table;
  const cells = table.flat();
  const hasLastSeparator = cells.at(-1) === '' && !hasSquareCount(cells);
  return fold(hasLastSeparator ? cells.slice(0, -1) : cells);
}

/** Reads a board that is written as lines: a list, rows, a grid or GNOME's save. */
export function readPasted(text: string): Reading {
  const lines = readLines(text);
  const reading = readGnome(lines) ?? {
    table: isList(lines) ? listTable(lines) : blockTable(lines),
  };
  const captions = lines.map((line) =>
    line.kind === 'row' || line.kind === 'single' ? '/' : line.text,
  );
  return { score: captionedScore(captions.join('\n')), ...reading };
}
