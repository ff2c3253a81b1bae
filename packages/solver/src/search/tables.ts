import { scoreLine } from './evaluation.js';
import { slideLine } from './line.js';

/** All about each line of four cells, packed into 16 bits with the first cell in the lowest four. */
export interface Tables {
  /** The line pushed toward its first cell, and toward its last. */
  readonly toFirst: Uint16Array;
  readonly toLast: Uint16Array;
  /** Its score along a wall, and away from one. */
  readonly edge: Int32Array;
  readonly inner: Int32Array;
}

const LINE_COUNT = 2 ** 16;

export function packLine(cells: ArrayLike<number>, first: number): number {
  let line = 0;
  for (let index = 0; index < 4; index++) line |= (cells[first + index] ?? 0) << (4 * index);
  return line;
}

function reverse(line: number): number {
  return (line >> 12) | ((line >> 4) & 0xf0) | ((line & 0xf0) << 4) | ((line & 0xf) << 12);
}

export function createTables(): Tables {
  const toFirst = new Uint16Array(LINE_COUNT);
  const toLast = new Uint16Array(LINE_COUNT);
  const edge = new Int32Array(LINE_COUNT);
  const inner = new Int32Array(LINE_COUNT);
  const cells = new Uint8Array(4);
  for (let line = 0; line < LINE_COUNT; line++) {
    for (let index = 0; index < 4; index++) cells[index] = (line >> (4 * index)) & 0xf;
    edge[line] = scoreLine(cells, 0, 1, 4, true);
    inner[line] = scoreLine(cells, 0, 1, 4, false);
    slideLine(cells, 0, 1, 4);
    const slid = packLine(cells, 0);
    toFirst[line] = slid;
    toLast[reverse(line)] = reverse(slid);
  }
  return { toFirst, toLast, edge, inner };
}
