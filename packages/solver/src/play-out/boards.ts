import { countEmpty } from '../board.js';
import { slideBoard } from '../slide.js';
import { likeBoard } from './habits.js';

/** A few numbered boards of one size, which a play-out changes in place. */
export interface Boards {
  set(board: number, powers: readonly number[]): void;
  /** Writes what a move makes of one board into another. Tells whether the move is legal. */
  slide(from: number, direction: number, to: number): boolean;
  /** Copies a board, with a tile in the `nth` of its empty cells. Returns that cell. */
  spawn(from: number, nth: number, power: number, to: number): number;
  countEmpty(board: number): number;
  /** The power of the largest tile. */
  topPower(board: number): number;
  /** How much the player likes a board. */
  like(board: number): number;
}

export const BOARD_COUNT = 7;

/** Boards of any size and any tiles, with a byte for each cell. */
export function createBoards(rows: number, cols: number): Boards {
  const boards = Array.from({ length: BOARD_COUNT }, () => new Uint8Array(rows * cols));
  const cellsOf = (board: number): Uint8Array => boards[board] ?? new Uint8Array();

  function copy(from: number, to: number): Uint8Array {
    const cells = cellsOf(to);
    cells.set(cellsOf(from));
    return cells;
  }

  return {
    set: (board, powers) => cellsOf(board).set(powers),
    slide: (from, direction, to) => slideBoard(copy(from, to), rows, cols, direction),
    spawn(from, nth, power, to): number {
      const cells = copy(from, to);
      let cell = 0;
      for (let left = nth; cells[cell] !== 0 || left > 0; cell++) if (cells[cell] === 0) left--;
      cells[cell] = power;
      return cell;
    },
    countEmpty: (board) => countEmpty(cellsOf(board)),
    topPower: (board) => Math.max(...cellsOf(board)),
    like: (board) => likeBoard(cellsOf(board), rows, cols),
  };
}
