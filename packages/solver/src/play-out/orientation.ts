import type { Direction } from '@2048/core';
import type { Position } from '../position.js';
import { candidatesOf } from '../search/slide.js';
import { likeBoard } from './habits.js';

/** A board as the player sees it: turned or mirrored, so that the corner it keeps is top left. */
export interface Orientation extends Position {
  /** For each of its cells, the real one. */
  readonly cells: readonly number[];
  /** For each of its directions, clockwise from up, the real one. */
  readonly directions: readonly Direction[];
}

function viewOf(position: Position, way: number): Orientation {
  const [fromBottom, fromRight, sideways] = [way & 1, way & 2, way & 4];
  const [up, down] = fromBottom ? (['down', 'up'] as const) : (['up', 'down'] as const);
  const [left, right] = fromRight ? (['right', 'left'] as const) : (['left', 'right'] as const);
  const [rows, cols] = sideways ? [position.cols, position.rows] : [position.rows, position.cols];
  const cells = position.powers.map((_, cell) => {
    const row = sideways ? cell % cols : Math.floor(cell / cols);
    const col = sideways ? Math.floor(cell / cols) : cell % cols;
    const realRow = fromBottom ? position.rows - 1 - row : row;
    return realRow * position.cols + (fromRight ? position.cols - 1 - col : col);
  });
  const powers = cells.map((cell) => position.powers[cell] ?? 0);
  const directions = sideways ? [left, down, right, up] : [up, right, down, left];
  return { ...position, rows, cols, powers, cells, directions };
}

/**
 * Of the eight ways to see a board, the one that the player likes best, now or after one move.
 * The move allows for a largest tile that was forced a step out of its corner, and can go back.
 */
export function orient(position: Position): Orientation {
  const boards = [position, ...candidatesOf(position)].map(({ powers }) => powers);
  const views = Array.from({ length: 8 }, (_, way) => {
    const view = viewOf(position, way);
    const like = (board: readonly number[]): number =>
      likeBoard(
        view.cells.map((cell) => board[cell] ?? 0),
        view.rows,
        view.cols,
      );
    return { view, liking: Math.max(...boards.map(like)) };
  });
  return views.reduce((best, each) => (each.liking > best.liking ? each : best)).view;
}
