// The search for 3×3 and 3×4. A board is three packed rows, a to c, and 4×3 is turned to fit. As on
// 4×4, every argument and result is a small integer.
import type { Evaluation } from './evaluation.js';
import type { Memo } from './memo.js';
import { BLOCKED, larger } from './packed.js';
import type { Pass, Search } from './pass.js';
import { createLineTables, packLine } from './tables.js';

/** What the clock is charged for one board and its new tiles. */
const WORK = 16;

/** The packed column that starts at the given bit of each row. */
function column(a: number, b: number, c: number, bit: number): number {
  return ((a >> bit) & 0xf) | (((b >> bit) & 0xf) << 4) | (((c >> bit) & 0xf) << 8);
}

/** The packed row that starts at the given bit of each column. */
function row(p: number, q: number, r: number, s: number, bit: number): number {
  return column(p, q, r, bit) | (((s >> bit) & 0xf) << 12);
}

export function createSmallSearch(memo: Memo, evaluation: Evaluation, width: number): Search {
  const { toFirst: left, toLast: right, edge, inner } = createLineTables(width, evaluation);
  const columns = createLineTables(3, evaluation);
  const { toFirst: up, toLast: down, edge: first, inner: second } = columns;
  // On 3×3 the fourth column is always empty, and scores nothing.
  const [third, fourth] = width === 4 ? [second, first] : [first, new Int32Array(1)];
  const lowBits = 0x1111 >> (16 - 4 * width);
  let pass: Pass;

  function scoreRows(a: number, b: number, c: number): number {
    return ((edge[a] ?? 0) + (inner[b] ?? 0) + (edge[c] ?? 0)) | 0;
  }

  function scoreColumns(p: number, q: number, r: number, s: number): number {
    return ((first[p] ?? 0) + (second[q] ?? 0) + (third[r] ?? 0) + (fourth[s] ?? 0)) | 0;
  }

  function moveRows(
    slid: Uint16Array,
    a: number,
    b: number,
    c: number,
    depth: number,
    odds: number,
  ): number {
    const d = slid[a] ?? 0;
    const e = slid[b] ?? 0;
    const f = slid[c] ?? 0;
    if (((a ^ d) | (b ^ e) | (c ^ f)) === 0) return BLOCKED;
    if (depth > 0) return expect(d, e, f, depth, odds);
    return (
      scoreRows(d, e, f) +
      scoreColumns(column(d, e, f, 0), column(d, e, f, 4), column(d, e, f, 8), column(d, e, f, 12))
    );
  }

  function moveColumns(
    slid: Uint16Array,
    p: number,
    q: number,
    r: number,
    s: number,
    depth: number,
    odds: number,
  ): number {
    const t = slid[p] ?? 0;
    const u = slid[q] ?? 0;
    const v = slid[r] ?? 0;
    const w = slid[s] ?? 0;
    if (((p ^ t) | (q ^ u) | (r ^ v) | (s ^ w)) === 0) return BLOCKED;
    const d = row(t, u, v, w, 0);
    const e = row(t, u, v, w, 4);
    const f = row(t, u, v, w, 8);
    return depth > 0 ? expect(d, e, f, depth, odds) : scoreRows(d, e, f) + scoreColumns(t, u, v, w);
  }

  function bestMove(a: number, b: number, c: number, depth: number, odds: number): number {
    const p = column(a, b, c, 0);
    const q = column(a, b, c, 4);
    const r = column(a, b, c, 8);
    const s = column(a, b, c, 12);
    const best = larger(
      larger(moveRows(left, a, b, c, depth, odds), moveRows(right, a, b, c, depth, odds)),
      larger(moveColumns(up, p, q, r, s, depth, odds), moveColumns(down, p, q, r, s, depth, odds)),
    );
    return best === BLOCKED ? pass.loss : best;
  }

  /** The lowest bit of each empty cell. */
  function emptiesOf(line: number): number {
    return ~(line | (line >> 1) | (line >> 2) | (line >> 3)) & lowBits;
  }

  /** The value of a board that awaits its new tile. */
  function expect(a: number, b: number, c: number, depth: number, odds: number): number {
    const key = a | (b << 16);
    const slot = memo.slotOf(key, c);
    if (memo.holds(slot, key, c, depth)) return memo.valueAt(slot) | 0;
    if (pass.clock.spend(WORK)) return 0;

    // One bit for each empty cell, column by column.
    const empties = emptiesOf(a) | (emptiesOf(b) << 1) | (emptiesOf(c) << 2);
    let emptyCount = 0;
    for (let rest = empties; rest !== 0; rest &= rest - 1) emptyCount++;

    let value = 0;
    for (let power = 1; power <= 2; power++) {
      const chance = (power === 1 ? 1 - pass.fourChance : pass.fourChance) / emptyCount;
      if (chance === 0) continue;
      const oddsLeft = (odds * chance) | 0;
      const depthLeft = oddsLeft > 0 ? depth - power : 0;
      for (let rest = empties; rest !== 0; rest &= rest - 1) {
        const bit = 31 - Math.clz32(rest & -rest);
        const inRow = bit & 3;
        const tile = power << (bit - inRow);
        const d = inRow === 0 ? a | tile : a;
        const e = inRow === 1 ? b | tile : b;
        const f = inRow === 2 ? c | tile : c;
        value += chance * bestMove(d, e, f, depthLeft, oddsLeft);
      }
    }
    memo.store(slot, key, c, depth, value);
    return value | 0;
  }

  return (powers, given) => {
    pass = given;
    const line = (index: number): number =>
      pass.rows === 3
        ? packLine(powers, index * width, 1, width)
        : packLine(powers, index, 3, width);
    return expect(line(0), line(1), line(2), pass.depth, pass.odds);
  };
}
