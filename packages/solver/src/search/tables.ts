import { scoreLine, shippedEvaluation } from './evaluation.js';
import { createSlides, unpackLine, type Slides } from './packed-line.js';

/** What becomes of each packed line of a 4×4 board, and what it is worth. */
interface Tables extends Slides {
  /** The score of the board whose rows, or whose columns, are these lines. */
  readonly score: (a: number, b: number, c: number, d: number) => number;
}

const LINE_COUNT = 2 ** 16;

export function createTables(evaluation = shippedEvaluation): Tables {
  const edge = new Int32Array(LINE_COUNT);
  const inner = new Int32Array(LINE_COUNT);
  const cells = new Uint8Array(4);
  for (let line = 0; line < LINE_COUNT; line++) {
    unpackLine(line, cells);
    edge[line] = scoreLine(evaluation, cells, 0, 1, 4, true);
    inner[line] = scoreLine(evaluation, cells, 0, 1, 4, false);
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

  return { ...createSlides(4), score };
}
