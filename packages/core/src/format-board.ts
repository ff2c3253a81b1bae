import { sizeOf, type Board } from './rules/board.js';
import { outOfRange } from './range.js';

/** `grid` is ruled, `rows` is one row a line, and `list` is one integer a line. */
export type BoardFormat = 'grid' | 'rows' | 'list';

const CELL_WIDTH = 7;

function ruledGrid(rows: readonly string[][], cols: number): string[] {
  const width = Math.max(CELL_WIDTH, ...rows.flat().map((digits) => digits.length + 2));
  const centre = (digits: string): string =>
    digits.padStart(Math.ceil((width + digits.length) / 2)).padEnd(width);
  const rule = `+${'-'.repeat(width)}`.repeat(cols) + '+';
  const padding = `|${' '.repeat(width)}`.repeat(cols) + '|';
  const figures = (row: readonly string[]): string =>
    `|${row.map((digits) => centre(digits === '0' ? '' : digits)).join('|')}|`;
  return [rule, ...rows.flatMap((row) => [padding, figures(row), padding, rule])];
}

function toLines(board: Board, format: BoardFormat): string[] {
  const size = sizeOf(board);
  // String() would write the largest tiles with an exponent.
  const rows = board.map((row) => row.map((value) => BigInt(value).toString()));
  switch (format) {
    case 'grid':
      return ruledGrid(rows, size.cols);
    case 'rows':
      return rows.map((row) => row.join(' '));
    case 'list':
      return size.rows === size.cols ? rows.flat() : toLines(board, 'rows');
    default:
      throw outOfRange('format', '"grid", "rows" or "list"', format);
  }
}

/**
 * A board as lines of text, which `importGame` reads back.
 * A list cannot hold the shape of a rectangle, so a rectangle's `list` is its `rows`.
 */
export function formatBoard(board: Board, format: BoardFormat): string {
  return `${toLines(board, format).join('\n')}\n`;
}
