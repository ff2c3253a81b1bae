import type { Direction } from '@2048/core';
import type { FlatBoard } from '../board.js';
import { movesFrom } from '../slide.js';
import { likeBoard } from './habits.js';

/** A board as the player sees it: turned or mirrored, so that the corner it keeps is top left. */
export interface Orientation extends FlatBoard {
  /** For each of its cells, the real one. */
  readonly cells: readonly number[];
  /** For each of its directions, clockwise from up, the real one. */
  readonly directions: readonly Direction[];
}

function viewOf(board: FlatBoard, way: number): Orientation {
  const [fromBottom, fromRight, sideways] = [way & 1, way & 2, way & 4];
  const [up, down] = fromBottom ? (['down', 'up'] as const) : (['up', 'down'] as const);
  const [left, right] = fromRight ? (['right', 'left'] as const) : (['left', 'right'] as const);
  const [rows, cols] = sideways ? [board.cols, board.rows] : [board.rows, board.cols];
  const cells = board.powers.map((_, cell) => {
    const row = sideways ? cell % cols : Math.floor(cell / cols);
    const col = sideways ? Math.floor(cell / cols) : cell % cols;
    const realRow = fromBottom ? board.rows - 1 - row : row;
    return realRow * board.cols + (fromRight ? board.cols - 1 - col : col);
  });
  const powers = cells.map((cell) => board.powers[cell] ?? 0);
  const directions = sideways ? [left, down, right, up] : [up, right, down, left];
  return { ...board, rows, cols, powers, cells, directions };
}

/**
 * Of the eight ways to see a board, the one that the player likes best, now or after one move.
 * Looking a move ahead lets a largest tile that was forced out of its corner go back to it.
 */
export function orient(board: FlatBoard): Orientation {
  const boards = [board, ...movesFrom(board)].map(({ powers }) => powers);
  const views = Array.from({ length: 8 }, (_, way) => {
    const view = viewOf(board, way);
    const like = (powers: readonly number[]): number =>
      likeBoard(
        view.cells.map((cell) => powers[cell] ?? 0),
        view.rows,
        view.cols,
      );
    return { view, liking: Math.max(...boards.map(like)) };
  });
  return views.reduce((best, each) => (each.liking > best.liking ? each : best)).view;
}
