import { formatBoard, rankOf, type Board } from '@2048/core';

/** The room for a drawing, in characters, and whether it may have colour. */
export interface Canvas {
  readonly columns: number;
  readonly lines: number;
  readonly colour: boolean;
}

/** A border, and the three lines of a cell. */
const LINES_PER_ROW = 4;

/** Backgrounds from the 256-colour palette, for 2, 4, 8 and so on. All are light. */
const BACKGROUNDS = [
  230, 223, 215, 209, 210, 203, 229, 228, 227, 221, 220, 157, 121, 123, 117, 147, 183,
];
const BLACK = 16;

function paint(text: string, value: number, { colour }: Canvas): string {
  if (!colour || value === 0) return text;
  const background = BACKGROUNDS[(rankOf(value) - 1) % BACKGROUNDS.length];
  return `\x1b[1;38;5;${BLACK};48;5;${background}m${text}\x1b[0m`;
}

function paintGrid(board: Board, grid: readonly string[], canvas: Canvas): string[] {
  return grid.map((line, index) => {
    const values = board[Math.floor(index / LINES_PER_ROW)] ?? [];
    const parts = line.split('|');
    return parts.map((part, place) => paint(part, values[place - 1] ?? 0, canvas)).join('|');
  });
}

function plainRows(board: Board, canvas: Canvas): string[] | null {
  const digits = (value: number): string => (value ? String(BigInt(value)) : '.');
  const width = digits(Math.max(...board.flat())).length;
  if (board.some((row) => row.length * (width + 1) - 1 > canvas.columns)) return null;
  return board.map((row) =>
    row.map((value) => paint(digits(value).padStart(width), value, canvas)).join(' '),
  );
}

/**
 * The grid with borders. Where it does not fit, its cells lose their height, and then their borders.
 * Null if the canvas is too narrow even for that.
 */
export function drawGrid(board: Board, canvas: Canvas): string[] | null {
  const grid = formatBoard(board, 'grid').trimEnd().split('\n');
  const tall = paintGrid(board, grid, canvas);
  // Borders and numbers are on the even lines.
  const flat = tall.filter((_, index) => index % 2 === 0);
  const fitsAcross = grid.every(({ length }) => length <= canvas.columns);
  const fitting = [tall, flat].find(({ length }) => fitsAcross && length <= canvas.lines);
  return fitting ?? plainRows(board, canvas);
}
