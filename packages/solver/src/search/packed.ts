// The search for 4×4. A board is four packed lines, a to d. Every argument and result is a small
// integer, because an engine may put any other number on the heap when it crosses a call.
import type { Evaluation } from './evaluation.js';
import type { Memo } from './memo.js';
import { packLine } from './packed-line.js';
import type { Pass, Search } from './pass.js';
import { totalOf } from './slide.js';
import { createTables } from './tables.js';

/** Marks a move that changes nothing. Half of it is still far below every score. */
const BLOCKED = -(2 ** 29);
/** What the clock is charged for one board and its new tiles. */
const WORK = 32;

/** Whether four bits hold every tile that can come of these within the depth. */
export function canPack(powers: readonly number[], depth: number): boolean {
  return totalOf(powers) + 2 * depth + 2 < 2 ** 16;
}

/** `Math.max` with no branch, since one that cannot be predicted costs as much as a score. */
const larger = (one: number, other: number): number => {
  const gap = (one - other) | 0;
  return (one - (gap & (gap >> 31))) | 0;
};

/** The line that crosses four lines at the given cell. */
function crossing(a: number, b: number, c: number, d: number, cell: number): number {
  const ab = ((a | (b << 16)) >> (4 * cell)) & 0xf000f;
  const cd = ((c | (d << 16)) >> (4 * cell)) & 0xf000f;
  const spread = ab | (cd << 8);
  return (spread | (spread >> 12)) & 0xffff;
}

export function createPackedSearch(memo: Memo, evaluation: Evaluation): Search {
  const { toFirst, toLast, score } = createTables(evaluation);
  // For each depth, a board's four rows and then its four columns. A board and its transpose
  // score the same, so a move up or down is a move along the columns, never turned back.
  const stack = new Uint16Array(8 * 32);
  let pass: Pass;

  /** The better of the two moves along the four lines at a place in the stack. */
  function bestAlong(at: number, depth: number, odds: number): number {
    const a = stack[at] ?? 0;
    const b = stack[at + 1] ?? 0;
    const c = stack[at + 2] ?? 0;
    const d = stack[at + 3] ?? 0;
    return depth > 0 && odds > 0
      ? larger(
          searchMove(toFirst, a, b, c, d, depth, odds),
          searchMove(toLast, a, b, c, d, depth, odds),
        )
      : larger(scoreMove(toFirst, a, b, c, d), scoreMove(toLast, a, b, c, d));
  }

  function scoreMove(slid: Uint16Array, a: number, b: number, c: number, d: number): number {
    const e = slid[a] ?? 0;
    const f = slid[b] ?? 0;
    const g = slid[c] ?? 0;
    const h = slid[d] ?? 0;
    const changes = (a ^ e) | (b ^ f) | (c ^ g) | (d ^ h);
    // Adds BLOCKED if nothing changed, again with no branch.
    return (score(e, f, g, h) + (((changes - 1) >> 31) & BLOCKED)) | 0;
  }

  function searchMove(
    slid: Uint16Array,
    a: number,
    b: number,
    c: number,
    d: number,
    depth: number,
    odds: number,
  ): number {
    const e = slid[a] ?? 0;
    const f = slid[b] ?? 0;
    const g = slid[c] ?? 0;
    const h = slid[d] ?? 0;
    return a === e && b === f && c === g && d === h ? BLOCKED : expect(e, f, g, h, depth, odds);
  }

  /** The mean, over the empty cells, of the best move after a new tile there. */
  function spawn(
    rows: number,
    empties: number,
    power: number,
    depth: number,
    odds: number,
  ): number {
    const cols = rows + 4;
    let sum = 0;
    let count = 0;
    for (let rest = empties; rest !== 0; rest &= rest - 1, count++) {
      const cell = 31 - Math.clz32(rest & -rest);
      const row = cell >> 2;
      const col = cell & 3;
      const rowWas = stack[rows + row] ?? 0;
      const colWas = stack[cols + col] ?? 0;
      stack[rows + row] = rowWas | (power << (4 * col));
      stack[cols + col] = colWas | (power << (4 * row));
      const best = larger(bestAlong(rows, depth, odds), bestAlong(cols, depth, odds));
      sum += best < BLOCKED / 2 ? pass.loss : best;
      stack[rows + row] = rowWas;
      stack[cols + col] = colWas;
    }
    return (sum / count) | 0;
  }

  /** The value of a board that awaits its new tile. */
  function expect(a: number, b: number, c: number, d: number, depth: number, odds: number): number {
    const keyA = a | (b << 16);
    const keyB = c | (d << 16);
    const slot = memo.slotOf(keyA, keyB);
    if (memo.holds(slot, keyA, keyB, depth)) return memo.valueAt(slot) | 0;
    if (pass.clock.spend(WORK)) return 0;

    const rows = 8 * depth;
    stack[rows] = a;
    stack[rows + 1] = b;
    stack[rows + 2] = c;
    stack[rows + 3] = d;
    // One bit for each empty cell, row by row.
    let empties = 0;
    for (let col = 0; col < 4; col++) {
      const line = crossing(a, b, c, d, col);
      stack[rows + 4 + col] = line;
      empties |= (~(line | (line >> 1) | (line >> 2) | (line >> 3)) & 0x1111) << col;
    }
    let emptyCount = 0;
    for (let rest = empties; rest !== 0; rest &= rest - 1) emptyCount++;

    let sum = 0;
    for (let power = 1; power <= 2; power++) {
      const chance = power === 1 ? 1 - pass.fourChance : pass.fourChance;
      if (chance === 0) continue;
      sum +=
        chance * spawn(rows, empties, power, depth - power, ((odds * chance) / emptyCount) | 0);
    }
    memo.store(slot, keyA, keyB, depth, sum);
    return sum | 0;
  }

  return (powers, given) => {
    pass = given;
    const row = (index: number): number => packLine(powers, 4 * index, 1, 4);
    return expect(row(0), row(1), row(2), row(3), pass.depth, pass.odds);
  };
}
