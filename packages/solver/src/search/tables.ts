// A packed line is four cells in 16 bits, with the first cell in the lowest four.
import { scoreLine } from './evaluation.js';
import { slideLine } from './line.js';

/** What becomes of each packed line, and what it is worth. */
export interface Tables {
  /** The line pushed toward its first cell, and toward its last. */
  readonly toFirst: Uint16Array;
  readonly toLast: Uint16Array;
  /** The score of the board whose rows, or whose columns, are these lines. */
  readonly score: (a: number, b: number, c: number, d: number) => number;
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

  function score(a: number, b: number, c: number, d: number): number {
    // Each byte is half of a crossing line: an even or an odd one, from a and b or from c and d.
    const evenAB = (a & 0x0f0f) | ((b & 0x0f0f) << 4);
    const evenCD = (c & 0x0f0f) | ((d & 0x0f0f) << 4);
    const oddAB = ((a & 0xf0f0) >> 4) | (b & 0xf0f0);
    const oddCD = ((c & 0xf0f0) >> 4) | (d & 0xf0f0);
    const along = (edge[a] ?? 0) + (inner[b] ?? 0) + (inner[c] ?? 0) + (edge[d] ?? 0);
    const across =
      (edge[((evenAB & 0xff) | (evenCD << 8)) & 0xffff] ?? 0) +
      (inner[((oddAB & 0xff) | (oddCD << 8)) & 0xffff] ?? 0) +
      (inner[((evenAB >> 8) | (evenCD & 0xff00)) & 0xffff] ?? 0) +
      (edge[((oddAB >> 8) | (oddCD & 0xff00)) & 0xffff] ?? 0);
    return (along + across) | 0;
  }

  return { toFirst, toLast, score };
}
