// A small board is 3×3 or 3×4, as three packed rows, a to c. On 3×3 the fourth column stays empty.
import { emptiesIn, lowestBit, packLine, slidesOf } from '../packed-line.js';

/** The moves of a small board. */
interface SmallBoard {
  /** Writes three rows for each legal move into a list, from a place on. Returns where they end. */
  listMoves(this: void, a: number, b: number, c: number, list: Int32Array, at: number): number;
  /** A bit for each empty cell: bit `4 * col + row`. */
  emptiesOf(this: void, a: number, b: number, c: number): number;
}

/** The rows of a board, which is turned on its side if it is 4×3. */
export function packRows(powers: ArrayLike<number>, rows: number): [number, number, number] {
  const width = powers.length / 3;
  const row = (index: number): number =>
    rows === 3 ? packLine(powers, index * width, 1, width) : packLine(powers, index, 3, width);
  return [row(0), row(1), row(2)];
}

/** The packed line that crosses three others at the given bit. */
export function across(a: number, b: number, c: number, bit: number): number {
  return ((a >> bit) & 0xf) | (((b >> bit) & 0xf) << 4) | (((c >> bit) & 0xf) << 8);
}

/** What to add to a row, to put a tile in the first of some empty cells: 0 for the other rows. */
export function tileIn(row: number, empties: number, power: number): number {
  const bit = lowestBit(empties);
  return (bit & 3) === row ? power << (bit - row) : 0;
}

export function createSmallBoard(width: number): SmallBoard {
  const { toFirst: left, toLast: right } = slidesOf(width);
  const { toFirst: up, toLast: down } = slidesOf(3);
  const mask = 0x1111 >> (16 - 4 * width);

  function listMoves(a: number, b: number, c: number, list: Int32Array, at: number): number {
    let end = at;
    for (let side = 0; side < 2; side++) {
      const slid = side === 0 ? left : right;
      const d = (list[end] = slid[a] ?? 0);
      const e = (list[end + 1] = slid[b] ?? 0);
      const f = (list[end + 2] = slid[c] ?? 0);
      if (((a ^ d) | (b ^ e) | (c ^ f)) !== 0) end += 3;
    }
    for (let side = 0; side < 2; side++) {
      const slid = side === 0 ? up : down;
      const p = slid[across(a, b, c, 0)] ?? 0;
      const q = slid[across(a, b, c, 4)] ?? 0;
      const r = slid[across(a, b, c, 8)] ?? 0;
      const s = slid[across(a, b, c, 12)] ?? 0;
      const d = (list[end] = across(p, q, r, 0) | ((s & 0xf) << 12));
      const e = (list[end + 1] = across(p, q, r, 4) | ((s & 0xf0) << 8));
      const f = (list[end + 2] = across(p, q, r, 8) | ((s & 0xf00) << 4));
      if (((a ^ d) | (b ^ e) | (c ^ f)) !== 0) end += 3;
    }
    return end;
  }

  return {
    listMoves,
    emptiesOf: (a, b, c) =>
      emptiesIn(a, mask) | (emptiesIn(b, mask) << 1) | (emptiesIn(c, mask) << 2),
  };
}
