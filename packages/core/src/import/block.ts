import { MAX_SIDE } from '../rules/board.js';
import { isCell, isNumber } from './cell.js';
import { cellsOf } from './grid.js';
import { isSpacer, type Line } from './line.js';
import { Refused } from './refusals.js';
import { SCORE_WORD } from './score.js';
import { isSquare } from './table.js';

/** A stretch of lines, from `start` up to but without `end`. */
interface Block {
  start: number;
  end: number;
  rows: number;
  readonly width: number;
}

/** A block of more lines is no board whatever is added to it, even with tall cells. */
const MAX_LINES = 100;
const PROSE = /\p{L}{3}|\p{Lo}/u;

function surplusOfNumbers({ cells }: Line): number {
  return cells.filter(isNumber).length - cells.filter((cell) => !isCell(cell)).length;
}

/** Whether a line between two rows ends one board, and is not a faulty row of it. */
function divides(line: Line, width: number): boolean {
  if (isSpacer(line) || line.kind === 'single') return false;
  if (line.cells.length === width && !SCORE_WORD.test(line.text)) return false;
  return line.kind === 'caption' || surplusOfNumbers(line) <= 0;
}

function blocksOf(lines: readonly Line[]): Block[] {
  const hasRows = lines.some(({ kind, text }) => kind === 'row' && text);
  const isLikeliest = (line: Line): boolean =>
    line.kind === 'row' || (!hasRows && line.kind === 'doubtful' && surplusOfNumbers(line) > 0);
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [index, line] of lines.entries()) {
    if (isLikeliest(line)) {
      if (!open) blocks.push((open = { start: index, end: 0, rows: 0, width: line.cells.length }));
      open.end = index + 1;
      open.rows++;
    } else if (open && divides(line, open.width)) {
      open = undefined;
    }
  }
  const holding = (mark: RegExp): Block[] =>
    blocks.filter(({ start, end }) => lines.slice(start, end).some(({ text }) => mark.test(text)));
  // Bare separators are a board with no tile only where there is no other board.
  const written = holding(/[\d._-]/);
  return written.length > 0 ? written : holding(/\S/);
}

/** Whether a line above or below a block is one of its rows. To drop it would lose tiles. */
function belongs(line: Line, block: readonly Line[], width: number, touches: boolean): boolean {
  const table = cellsOf(block);
  const lacksRows = table.length < (table[0]?.length ?? 0);
  if (line.kind === 'single') return touches && table.length > 1 && lacksRows;
  if (line.cells.length !== width) {
    return line.kind === 'doubtful' && table.length > 1 && lacksRows && surplusOfNumbers(line) > 0;
  }
  if (line.kind === 'caption') return touches && lacksRows && !PROSE.test(line.text);
  const numbers = line.cells.filter(isNumber).length;
  const hasOneFault = numbers > 1 && numbers - surplusOfNumbers(line) === 1;
  return hasOneFault || (numbers > 0 ? !isSquare(table) : lacksRows);
}

function widen(lines: readonly Line[], { start, end, rows, width }: Block): Line[] {
  for (let added = 0; added < MAX_SIDE && rows <= MAX_LINES; added++) {
    const block = lines.slice(start, end);
    const above = lines.findLastIndex((line, index) => index < start && !isSpacer(line));
    const below = lines.findIndex((line, index) => index >= end && !isSpacer(line));
    const [top, bottom] = [lines[above], lines[below]];
    if (top && top.text !== '2048' && belongs(top, block, width, above === start - 1))
      start = above;
    else if (bottom && belongs(bottom, block, width, below === end)) end = below + 1;
    else break;
  }
  return lines.slice(start, end);
}

/** Whether empty lines or doubled rules divide the lines into whole squares. */
function isStackOfSquares(lines: readonly Line[]): boolean {
  const parts: Line[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const isGap = line.kind === 'blank' || (isSpacer(line) && lines[index - 1]?.kind === 'rule');
    if (isGap) parts.push([]);
    else parts.at(-1)?.push(line);
  }
  const filled = parts.filter((part) => !part.every(isSpacer));
  return filled.length > 1 && filled.every((part) => isSquare(cellsOf(part)));
}

/** The lines that draw the board, without the titles, captions and prompts around them. */
export function findBlock(lines: readonly Line[]): Line[] {
  const [main, ...others] = blocksOf(lines).sort((a, b) => b.rows - a.rows || b.width - a.width);
  if (!main) throw new Refused('no-board');
  const block = widen(lines, main);
  const hasRival = others.some(({ rows, width }) => rows > 1 || width >= main.width);
  if (hasRival || isStackOfSquares(block)) throw new Refused('several-boards');
  return block;
}
