// 4×4 boards as packed lines, on which a play-out is about 11 times as fast as on bytes.
import { emptiesIn, lineTable, lowestBit, packLine, slidesOf } from '../packed-line.js';
import { BOARD_COUNT, type Boards } from './boards.js';
import { likeLine, type LineRole } from './habits.js';

/** The lowest bit of each of eight packed cells. */
const CELLS = 0x11111111;

function tableOf(role: LineRole): Int32Array {
  return lineTable(4, (cells) => likeLine(cells, 0, 1, 4, role));
}

/** The multiplication adds all eight cells up in the last. */
function countEmptyIn(cells: number): number {
  return Math.imul(emptiesIn(cells, CELLS), CELLS) >>> 28;
}

/** Mirrors each 2×2 square of two packed lines in its diagonal. */
function flipSquares(lines: number): number {
  return (lines & 0xf0f00f0f) | ((lines & 0xf0f0) << 12) | ((lines >>> 12) & 0xf0f0);
}

export function createPackedBoards(): Boards {
  const { toFirst, toLast } = slidesOf(4);
  const [anchor, second] = [tableOf('anchor'), tableOf('second')];
  const [later, column] = [tableOf('later'), tableOf('column')];
  // A board is four numbers, with two lines in each: its rows, and then its columns.
  const halves = new Int32Array(4 * BOARD_COUNT);

  /** Writes a board's rows and works out its columns, or the other way round. */
  function write(at: number, near: number, far: number): void {
    const one = flipSquares(near);
    const other = flipSquares(far);
    halves[at] = near;
    halves[at + 1] = far;
    halves[at ^ 2] = (one & 0x00ff00ff) | ((other & 0x00ff00ff) << 8);
    halves[(at ^ 2) + 1] = ((one >>> 8) & 0x00ff00ff) | (other & 0xff00ff00);
  }

  function slideHalf(slid: Uint16Array, lines: number): number {
    return (slid[lines & 0xffff] ?? 0) | ((slid[lines >>> 16] ?? 0) << 16);
  }

  function likeHalf(at: number, first: Int32Array, last: Int32Array): number {
    const lines = halves[at] ?? 0;
    return (first[lines & 0xffff] ?? 0) + (last[lines >>> 16] ?? 0);
  }

  return {
    set(board, powers): void {
      write(4 * board, packLine(powers, 0, 1, 8), packLine(powers, 8, 1, 8));
    },
    slide(from, direction, to): boolean {
      const slid = direction === 0 || direction === 3 ? toFirst : toLast;
      const offset = direction % 2 === 0 ? 2 : 0;
      const near = halves[4 * from + offset] ?? 0;
      const far = halves[4 * from + offset + 1] ?? 0;
      const slidNear = slideHalf(slid, near);
      const slidFar = slideHalf(slid, far);
      write(4 * to + offset, slidNear, slidFar);
      return ((near ^ slidNear) | (far ^ slidFar)) !== 0;
    },
    spawn(from, nth, power, to): number {
      const top = halves[4 * from] ?? 0;
      const bottom = halves[4 * from + 1] ?? 0;
      const inTop = countEmptyIn(top);
      const isTop = nth < inTop;
      let empties = emptiesIn(isTop ? top : bottom, CELLS);
      for (let left = isTop ? nth : nth - inTop; left > 0; left--) empties &= empties - 1;
      const bit = lowestBit(empties);
      write(4 * to, isTop ? top | (power << bit) : top, isTop ? bottom : bottom | (power << bit));
      return (bit >> 2) + (isTop ? 0 : 8);
    },
    topPower(board): number {
      let top = 0;
      for (let cell = 0; cell < 16; cell++) {
        top = Math.max(top, ((halves[4 * board + (cell >> 3)] ?? 0) >>> (4 * (cell & 7))) & 0xf);
      }
      return top;
    },
    countEmpty: (board) =>
      countEmptyIn(halves[4 * board] ?? 0) + countEmptyIn(halves[4 * board + 1] ?? 0),
    like: (board) =>
      likeHalf(4 * board, anchor, second) +
      likeHalf(4 * board + 1, later, later) +
      likeHalf(4 * board + 2, column, column) +
      likeHalf(4 * board + 3, column, column),
  };
}
