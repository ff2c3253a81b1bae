import { rankOf, sizeOf, type Board, type Size } from './rules/board.js';
import { outOfRange } from './range.js';

/** `grid` has borders, `rows` is a row a line, `list` an integer a line, and `hex` a digit a cell. */
export type BoardFormat = 'grid' | 'rows' | 'list' | 'hex';

const CELL_WIDTH = 7;

function gridLines(rows: readonly string[][], cols: number): string[] {
  const width = Math.max(CELL_WIDTH, ...rows.flat().map((digits) => digits.length + 2));
  const centre = (digits: string): string =>
    digits.padStart(Math.ceil((width + digits.length) / 2)).padEnd(width);
  const border = `+${'-'.repeat(width)}`.repeat(cols) + '+';
  const padding = `|${' '.repeat(width)}`.repeat(cols) + '|';
  const figures = (row: readonly string[]): string =>
    `|${row.map((digits) => centre(digits === '0' ? '' : digits)).join('|')}|`;
  return [border, ...rows.flatMap((row) => [padding, figures(row), padding, border])];
}

function hexCode(board: Board, { rows, cols }: Size): string {
  if (rows !== cols || rows < 3 || rows > 4) {
    throw outOfRange('the size of a hex board', '4×4 or 3×3', `${rows}×${cols}`);
  }
  const largest = Math.max(...board.flat());
  if (largest > 65536) throw outOfRange('a tile of a hex board', '65536 or less', largest);
  // Base 17, since the exponent of 65536 is written `g`.
  const digit = (value: number): string => rankOf(value).toString(17);
  return board.flat().map(digit).join('');
}

function toLines(board: Board, format: BoardFormat): string[] {
  const size = sizeOf(board);
  // String() would write the largest tiles with an exponent.
  const rows = board.map((row) => row.map((value) => BigInt(value).toString()));
  switch (format) {
    case 'grid':
      return gridLines(rows, size.cols);
    case 'rows':
      return rows.map((row) => row.join(' '));
    case 'list':
      return size.rows === size.cols ? rows.flat() : toLines(board, 'rows');
    case 'hex':
      return [hexCode(board, size)];
    default:
      throw outOfRange('format', '"grid", "rows", "list" or "hex"', format);
  }
}

/**
 * A board as lines of text, which `importGame` reads back.
 * A list cannot hold the shape of a rectangle, so a rectangle's `list` is its `rows`.
 * `hex` throws unless the board is 4×4 or 3×3, with no tile over 65536.
 */
export function formatBoard(board: Board, format: BoardFormat): string {
  return `${toLines(board, format).join('\n')}\n`;
}
