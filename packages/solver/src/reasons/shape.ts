// Plain questions about how the tiles lie on a board.
import { topPower, totalOf, type FlatBoard } from '../board.js';

/** Tiles below 16 explain nothing. */
export const NOTABLE_POWER = 4;

/** The cells of each row, and then of each column. */
export function linesOf({ rows, cols }: FlatBoard): number[][] {
  const line = (first: number, step: number, length: number): number[] =>
    Array.from({ length }, (_, index) => first + index * step);
  return [
    ...Array.from({ length: rows }, (_, row) => line(row * cols, 1, cols)),
    ...Array.from({ length: cols }, (_, col) => line(col, cols, rows)),
  ];
}

function powersIn({ powers }: FlatBoard, cells: readonly number[]): number[] {
  return cells.map((cell) => powers[cell] ?? 0);
}

/** Those of some cells that hold a tile. */
export function tilesIn({ powers }: FlatBoard, cells: readonly number[]): number[] {
  return cells.filter((cell) => powers[cell] !== 0);
}

/** The corner that holds the largest tile, if one does. */
export function cornerOf(board: FlatBoard): number | undefined {
  const { powers, cols } = board;
  const corners = [0, cols - 1, powers.length - cols, powers.length - 1];
  return corners.find((cell) => powers[cell] === topPower(board));
}

/** The row or the column through a corner, whichever holds more. */
export function anchorOf(board: FlatBoard, corner: number): number[] {
  const total = (line: number[]): number => totalOf(powersIn(board, line));
  return linesOf(board)
    .filter((line) => line.includes(corner))
    .reduce((row, column) => (total(column) > total(row) ? column : row));
}

/** Whether a line is full and has nothing to merge, so that no move along it shifts a tile. */
export function isLocked(board: FlatBoard, line: readonly number[]): boolean {
  return powersIn(board, line).every((power, at, all) => power > 0 && power !== all[at + 1]);
}

export function neighboursOf({ powers, cols }: FlatBoard, cell: number): number[] {
  const beside = [cell - 1, cell + 1].filter(
    (other) => Math.floor(other / cols) === Math.floor(cell / cols),
  );
  return [...beside, cell - cols, cell + cols].filter((other) => other in powers);
}

/** The tiles whose every neighbour is a notable tile, at least four times as large. */
export function trappedIn(board: FlatBoard): number[] {
  return board.powers.flatMap((power, cell) => {
    const smallest = Math.min(...powersIn(board, neighboursOf(board, cell)));
    return power > 0 && smallest >= Math.max(power + 2, NOTABLE_POWER) ? [cell] : [];
  });
}

/** The power of the largest tile that a move made, or 0: the largest that there are now more of. */
export function largestMerge(before: FlatBoard, after: FlatBoard): number {
  const count = ({ powers }: FlatBoard, power: number): number =>
    powers.filter((each) => each === power).length;
  return Math.max(0, ...after.powers.filter((power) => count(after, power) > count(before, power)));
}

/** The largest two tiles that a move could merge. Their power is 0 if there are none. */
export function largestPair(board: FlatBoard): { power: number; cells: number[] } {
  let largest = { power: 0, cells: [] as number[] };
  for (const line of linesOf(board)) {
    const tiles = tilesIn(board, line);
    powersIn(board, tiles).forEach((power, at, all) => {
      if (power === all[at + 1] && power > largest.power)
        largest = { power, cells: tiles.slice(at, at + 2) };
    });
  }
  return largest;
}

/** How far a line's tiles are from only rising, or only falling. */
export function disorderIn(board: FlatBoard, line: readonly number[]): number {
  const values = powersIn(board, tilesIn(board, line)).map((power) => 2 ** power);
  const steps = values.slice(1).map((value, at) => value - (values[at] ?? 0));
  const total = (sign: number): number =>
    steps.reduce((sum, step) => sum + Math.max(sign * step, 0), 0);
  return Math.min(total(1), total(-1));
}

export function disorderOf(board: FlatBoard): number {
  return linesOf(board).reduce((sum, line) => sum + disorderIn(board, line), 0);
}
