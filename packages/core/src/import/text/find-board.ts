import { MAX_SIDE } from '../../rules/board.js';
import { Refused } from '../refusals.js';
import { isSquare, usualLength } from '../table.js';
import { valueOf } from './cell.js';
import { cellsOf } from './grid.js';
import { isSpacer, PROSE, type Line } from './classify.js';
import { faultsOf } from './split.js';

export type Page = Record<'above' | 'board' | 'below', readonly Line[]>;

/** The lines from `start` up to but without `end`, of which `rows` are surely rows. */
interface Stretch {
  start: number;
  end: number;
  readonly rows: Line[];
}

/** So many rows are no board whatever is added to them, even with tall cells. */
const MAX_ROWS = 100;

function widthOf(rows: readonly Line[]): number {
  return usualLength(rows.map(({ cells }) => cells));
}

/** The runs of rows that no caption divides. */
function stretchesOf(lines: readonly Line[]): Stretch[] {
  const hasRows = lines.some(({ kind, text }) => kind === 'row' && text.trim());
  // Where every row has a label or a fault, the likeliest of them must do.
  const isLikely = (line: Line): boolean =>
    line.kind === 'doubtful' && line.cells.length > 2 * faultsOf(line);
  const isSure = (line: Line): boolean => line.kind === 'row' || (!hasRows && isLikely(line));
  // Words in as many cells as a row has are a faulty row.
  const divides = ({ kind, text, cells }: Line, { rows }: Stretch): boolean =>
    kind === 'caption' && PROSE.test(text) && cells.length !== rows[0]?.cells.length;
  const stretches: Stretch[] = [];
  let open: Stretch | undefined;
  for (const [index, line] of lines.entries()) {
    if (isSure(line)) {
      if (!open) stretches.push((open = { start: index, end: 0, rows: [] }));
      open.end = index + 1;
      open.rows.push(line);
    } else if (open && divides(line, open)) {
      open = undefined;
    }
  }
  const holding = (mark: RegExp): Stretch[] =>
    stretches.filter(({ rows }) => rows.some(({ text }) => mark.test(text)));
  // Bare separators are a board with no tile only where there is no other board.
  const written = holding(/[\d._-]/);
  return written.length > 0 ? written : holding(/\S/);
}

/** Whether a line above or below a board might be one of its rows. To drop it would lose tiles. */
function mightBeRow(line: Line, board: readonly Line[], width: number, touches: boolean): boolean {
  const { kind, cells, text } = line;
  if (text.trim() === '2048') return false;
  const table = cellsOf(board);
  const lacksRows = table.length < (table[0]?.length ?? 0);
  if (kind === 'single' && table.length > 1) {
    // Where no empty cell is spelt out, a lone tile may be a row with blanks.
    const isFull = table.flat().every(valueOf);
    return (touches && lacksRows) || (isFull && Boolean(valueOf(cells[0] ?? '')));
  }
  const isAsWide = cells.length === width;
  if (kind !== 'doubtful') return isAsWide && lacksRows && touches && !PROSE.test(text);
  const isNearlyAsWide = isAsWide || (cells.length >= width - 1 && !PROSE.test(text));
  if (isNearlyAsWide && faultsOf(line) < 2) return true;
  return table.length > 1 && lacksRows && (isAsWide || cells.length > 3 * faultsOf(line));
}

/** A stretch, with the lines above and below it that might be rows. */
function widen(lines: readonly Line[], { start, end, rows }: Stretch): [number, number] {
  const width = widthOf(rows);
  for (let added = 0; added < MAX_SIDE && rows.length <= MAX_ROWS; added++) {
    const board = lines.slice(start, end);
    const above = lines.findLastIndex((line, index) => index < start && !isSpacer(line));
    const below = lines.findIndex((line, index) => index >= end && !isSpacer(line));
    const [top, bottom] = [lines[above], lines[below]];
    if (top && mightBeRow(top, board, width, above === start - 1)) start = above;
    else if (bottom && mightBeRow(bottom, board, width, below === end)) end = below + 1;
    else break;
  }
  // A line of spaces may be a row of blank cells.
  const isSpaces = (line?: Line): boolean => line?.kind === 'blank' && line.text !== '';
  return [start - Number(isSpaces(lines[start - 1])), end + Number(isSpaces(lines[end]))];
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

/** Parts the lines that draw the board from the titles, captions and prompts around them. */
export function findBoard(lines: readonly Line[]): Page | null {
  const [main, ...others] = stretchesOf(lines).sort(
    (a, b) => b.rows.length - a.rows.length || widthOf(b.rows) - widthOf(a.rows),
  );
  if (!main) return null;
  const [start, end] = widen(lines, main);
  const board = lines.slice(start, end);
  const width = widthOf(main.rows);
  const hasRival = others.some(({ rows }) => rows.length > 1 || widthOf(rows) >= width);
  if (hasRival || isStackOfSquares(board)) throw new Refused('several-boards');
  return { above: lines.slice(0, start), board, below: lines.slice(end) };
}
