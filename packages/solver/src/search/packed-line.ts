// A packed line has four bits for each of its cells, with the first cell in the lowest four.
import { slideLine } from './slide.js';

/** Each packed line of one length, pushed toward its first cell and toward its last. */
export interface Slides {
  readonly toFirst: Uint16Array;
  readonly toLast: Uint16Array;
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

export function unpackLine(line: number, cells: Uint8Array): void {
  for (let index = 0; index < cells.length; index++) cells[index] = (line >> (4 * index)) & 0xf;
}

export function createSlides(length: number): Slides {
  const toFirst = new Uint16Array(16 ** length);
  const toLast = new Uint16Array(16 ** length);
  const cells = new Uint8Array(length);
  for (let line = 0; line < toFirst.length; line++) {
    unpackLine(line, cells);
    const reversed = packLine(cells, length - 1, -1, length);
    slideLine(cells, 0, 1, length);
    toFirst[line] = packLine(cells, 0, 1, length);
    toLast[reversed] = packLine(cells, length - 1, -1, length);
  }
  return { toFirst, toLast };
}
