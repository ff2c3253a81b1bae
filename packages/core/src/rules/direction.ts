import type { Size } from './board.js';
import { outOfRange } from '../range.js';

/** Where the tiles go. */
export type Direction = 'up' | 'right' | 'down' | 'left';

/** Clockwise from the top. Saves number the directions in this order. */
export const directions: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** The rows or columns that a move works along, each starting at the wall that it moves toward. */
export interface Lines {
  readonly count: number;
  readonly length: number;
  /** The first cell of the first line. */
  readonly first: number;
  /** What to add to a cell to reach the next line. */
  readonly across: number;
  /** What to add to a cell to go one further from the wall. */
  readonly along: number;
}

export function linesToward(direction: Direction, { rows, cols }: Size): Lines {
  switch (direction) {
    case 'up':
      return { count: cols, length: rows, first: 0, across: 1, along: cols };
    case 'right':
      return { count: rows, length: cols, first: cols - 1, across: cols, along: -1 };
    case 'down':
      return { count: cols, length: rows, first: (rows - 1) * cols, across: 1, along: -cols };
    case 'left':
      return { count: rows, length: cols, first: 0, across: cols, along: 1 };
    default:
      throw outOfRange('direction', '"up", "right", "down" or "left"', direction);
  }
}
