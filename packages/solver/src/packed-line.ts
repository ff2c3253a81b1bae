// A packed line has four bits for each of its cells, with the first cell in the lowest four. There
// are few enough such lines to look up what each becomes in a move, and what it is worth.
import { totalOf, type FlatBoard } from './board.js';
import { slideLine } from './slide.js';

/** Each packed line of one length, pushed toward its first cell and toward its last. */
export interface Slides {
  readonly toFirst: Uint16Array;
  readonly toLast: Uint16Array;
}

const slidesByLength: Slides[] = [];

/** Whether a board is 4×4, and four bits hold every tile that can come of adding so many 2s. */
export function canPack({ powers, rows, cols }: FlatBoard, twos: number): boolean {
  return rows === 4 && cols === 4 && totalOf(powers) + 2 * twos + 2 < 2 ** 16;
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

/** A number for each packed line of one length, worked out from its cells. */
export function lineTable(length: number, valueOf: (cells: Uint8Array) => number): Int32Array {
  const cells = new Uint8Array(length);
  return new Int32Array(16 ** length).map((_, line) => {
    for (let index = 0; index < length; index++) cells[index] = (line >> (4 * index)) & 0xf;
    return valueOf(cells);
  });
}

export function slidesOf(length: number): Slides {
  function toward(wall: number, step: number): Uint16Array {
    const table = lineTable(length, (cells) => {
      slideLine(cells, wall, step, length);
      return packLine(cells, 0, 1, length);
    });
    return new Uint16Array(table);
  }
  return (slidesByLength[length] ??= { toFirst: toward(0, 1), toLast: toward(length - 1, -1) });
}

/** Of up to eight packed cells, the lowest bit of each empty one. `mask` has that bit of them all. */
export function emptiesIn(cells: number, mask: number): number {
  return ~(cells | (cells >> 1) | (cells >> 2) | (cells >> 3)) & mask;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
