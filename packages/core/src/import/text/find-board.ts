import { Refused } from '../refusals.js';
import { isSquare, usualLength } from '../table.js';
import { endsAsRow, resemblesRow, withoutLabel } from './captions.js';
import { isNumber, isTile } from './cell.js';
import { gridOf } from './grid.js';
import { isRow, isSpacer, type Line } from './lines.js';

interface Outline {
  /** How many cells a row's line has, counting those beyond its borders. 0 if no row is flawless. */
  readonly width: number;
  /** The board is square, so a line such as `Next: 2 4 2` is no part of it. */
  readonly isWhole: boolean;
  /** It has fewer rows than columns and may have lost one, so a poor likeness to a row is enough. */
  readonly isShort: boolean;
  /** No empty cell is spelt out, so a lone tile may be a row of blanks. */
  readonly mayHideBlanks: boolean;
}

/** Whether a line is a rule, an empty line, or nothing but a spreadsheet's separators. */
function isFiller(line: Line): boolean {
  return isSpacer(line) || /^[\s,;]*$/.test(line.text);
}

/** What the flawless rows say of the board. */
function outlineOf(lines: readonly Line[]): Outline {
  const rows = lines.filter(isRow).map(({ cells }) => cells);
  const width = usualLength(rows.filter((cells) => cells.some(isNumber)));
  const { table } = gridOf(lines.filter((line) => isRow(line) || isSpacer(line)));
  const asWide = lines.filter(({ kind, cells }) => kind === 'doubtful' && cells.length === width);
  return {
    width,
    isWhole: isSquare(table),
    isShort: table.length > 1 && table.length + asWide.length < usualLength(table),
    mayHideBlanks: [2, 3].includes(table.length) && table.flat().every(isTile),
  };
}

function mightBeRow(line: Line, touchesRow: boolean, board: Outline): boolean {
  const { kind, cells, text } = line;
  const fillsGap = board.isShort && touchesRow;
  switch (kind) {
    case 'doubtful':
      if (board.isShort) return true;
      if (withoutLabel(text) !== text) return !board.isWhole && cells.length >= board.width - 1;
      // A typo may run two cells into one, or two rows into one that sets too great a width.
      return cells.length >= Math.min(board.width - 1, 4);
    case 'single':
      return text.trim() !== '2048' && (fillsGap || (board.mayHideBlanks && cells.every(isTile)));
    case 'caption':
      if (endsAsRow(text)) return board.isShort || board.width === 0;
      return fillsGap && resemblesRow(line, board.width);
    default:
      return kind === 'row';
  }
}

/** Whether a square has more rows below it, after a caption, an empty line or a doubled rule. */
function isSeveral(lines: readonly Line[]): boolean {
  const top = lines.findIndex((line) => !isSpacer(line));
  const isGap = ({ kind }: Line, index: number): boolean =>
    kind === 'blank' || kind === 'caption' || (kind === 'rule' && lines[index - 1]?.kind === kind);
  const gap = lines.findIndex((line, index) => index > top && isGap(line, index));
  return isSquare(gridOf(lines.slice(0, gap)).table) && gridOf(lines.slice(gap)).table.length > 1;
}

/** The lines from the first that might be a row to the last, so that no faulty row is dropped. */
export function findBoard(lines: readonly Line[]): Line[] {
  const outline = outlineOf(lines);
  const verdicts = lines.map((line, index) => {
    const touchesRow = [lines[index - 1]?.kind, lines[index + 1]?.kind].includes('row');
    return !isFiller(line) && mightBeRow(line, touchesRow, outline);
  });
  const [first, last] = [verdicts.indexOf(true), verdicts.lastIndexOf(true)];
  const board = lines.filter((line, index) => (index >= first && index <= last) || isFiller(line));
  if (isSeveral(board)) throw new Refused('several-boards');
  return board;
}
