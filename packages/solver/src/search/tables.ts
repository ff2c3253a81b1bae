// A packed line has four bits for each of its cells, with the first cell in the lowest four.
import { evaluationFor, scoreLine, type Evaluation } from './evaluation.js';
import { slideLine } from './slide.js';

/** What becomes of each packed line of one length, and what it is worth. */
interface LineTables {
  /** The line pushed toward its first cell, and toward its last. */
  readonly toFirst: Uint16Array;
  readonly toLast: Uint16Array;
  /** Its score along a wall, and elsewhere. */
  readonly edge: Int32Array;
  readonly inner: Int32Array;
}

/** The tables for 4×4. */
interface Tables extends Pick<LineTables, 'toFirst' | 'toLast'> {
  /** The score of the board whose rows, or whose columns, are these lines. */
  readonly score: (a: number, b: number, c: number, d: number) => number;
}

export function packLine(
  cells: ArrayLike<number>,
  first: number,
  step: number,
  length: number,
): number {
  let line = 0;
  for (let index = 0; index < length; index++)
    line |= (cells[first + index * step] ?? 0) << (4 * index);
  return line;
}

export function createLineTables(length: number, evaluation: Evaluation): LineTables {
  const count = 16 ** length;
  const toFirst = new Uint16Array(count);
  const toLast = new Uint16Array(count);
  const edge = new Int32Array(count);
  const inner = new Int32Array(count);
  const cells = new Uint8Array(length);
  const reversed = (): number => packLine(cells, length - 1, -1, length);
  for (let line = 0; line < count; line++) {
    for (let index = 0; index < length; index++) cells[index] = (line >> (4 * index)) & 0xf;
    edge[line] = scoreLine(evaluation, cells, 0, 1, length, true);
    inner[line] = scoreLine(evaluation, cells, 0, 1, length, false);
    const mirror = reversed();
    slideLine(cells, 0, 1, length);
    toFirst[line] = packLine(cells, 0, 1, length);
    toLast[mirror] = reversed();
  }
  return { toFirst, toLast, edge, inner };
}

export function createTables(evaluation = evaluationFor(16)): Tables {
  const { toFirst, toLast, edge, inner } = createLineTables(4, evaluation);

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
