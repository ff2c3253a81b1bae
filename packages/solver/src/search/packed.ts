// The search for 4×4. A board is four packed lines, a to d. Every argument and result is a small
// integer, since engines put any other number on the heap when it crosses a call.
import type { Memo } from './memo.js';
import type { Pass, Search } from './pass.js';
import { createTables, packLine } from './tables.js';

/** Below every score, and still a small integer. */
const BLOCKED = -(2 ** 30);

/** Whether four bits will hold every tile that can come of these within the depth. */
export function canPack(powers: readonly number[], depth: number): boolean {
  const total = powers.reduce((sum, power) => sum + (power && 2 ** power), 0);
  return total + 4 * depth < 2 ** 16;
}

export function createPackedSearch(memo: Memo): Search {
  const { toFirst, toLast, edge, inner } = createTables();
  // For each depth, a board's four rows and then its four columns.
  const stack = new Int32Array(8 * 32);
  let pass: Pass;

  function score(a: number, b: number, c: number, d: number): number {
    // Bytes that hold the upper and the lower halves of the even and of the odd columns.
    const evenUpper = (a & 0x0f0f) | ((b & 0x0f0f) << 4);
    const evenLower = (c & 0x0f0f) | ((d & 0x0f0f) << 4);
    const oddUpper = ((a & 0xf0f0) >> 4) | (b & 0xf0f0);
    const oddLower = ((c & 0xf0f0) >> 4) | (d & 0xf0f0);
    return (
      (edge[a] ?? 0) +
      (inner[b] ?? 0) +
      (inner[c] ?? 0) +
      (edge[d] ?? 0) +
      (edge[(evenUpper & 0xff) | ((evenLower & 0xff) << 8)] ?? 0) +
      (inner[(oddUpper & 0xff) | ((oddLower & 0xff) << 8)] ?? 0) +
      (inner[(evenUpper >> 8) | (evenLower & 0xff00)] ?? 0) +
      (edge[(oddUpper >> 8) | (oddLower & 0xff00)] ?? 0)
    );
  }

  /** The better of the two moves along the four lines at a place in the stack. */
  function bestAlong(at: number, depth: number, odds: number): number {
    const a = stack[at] ?? 0;
    const b = stack[at + 1] ?? 0;
    const c = stack[at + 2] ?? 0;
    const d = stack[at + 3] ?? 0;
    let best = BLOCKED;
    {
      const e = toFirst[a] ?? 0,
        f = toFirst[b] ?? 0,
        g = toFirst[c] ?? 0,
        h = toFirst[d] ?? 0;
      if ((a ^ e) | (b ^ f) | (c ^ g) | (d ^ h))
        best = depth > 0 && odds > 0 ? expect(e, f, g, h, depth, odds) : score(e, f, g, h);
    }
    {
      const e = toLast[a] ?? 0,
        f = toLast[b] ?? 0,
        g = toLast[c] ?? 0,
        h = toLast[d] ?? 0;
      if ((a ^ e) | (b ^ f) | (c ^ g) | (d ^ h))
        best = Math.max(
          best,
          depth > 0 && odds > 0 ? expect(e, f, g, h, depth, odds) : score(e, f, g, h),
        );
    }
    return best;
  }

  function expect(a: number, b: number, c: number, d: number, depth: number, odds: number): number {
    const keyA = a | (b << 16);
    const keyB = c | (d << 16);
    const slot = memo.slotOf(keyA, keyB);
    if (memo.holds(slot, keyA, keyB, depth)) return memo.valueAt(slot) | 0;
    if (pass.clock.spend(256)) return 0;

    const rows = 8 * depth;
    const cols = rows + 4;
    stack[rows] = a;
    stack[rows + 1] = b;
    stack[rows + 2] = c;
    stack[rows + 3] = d;
    let empties = 0;
    let emptyCount = 0;
    for (let col = 0; col < 4; col++) {
      const s = 4 * col;
      const line =
        ((a >> s) & 15) | (((b >> s) & 15) << 4) | (((c >> s) & 15) << 8) | (((d >> s) & 15) << 12);
      stack[cols + col] = line;
      empties |= (~(line | (line >> 1) | (line >> 2) | (line >> 3)) & 0x1111) << col;
    }
    for (let rest = empties; rest; rest &= rest - 1) emptyCount++;

    let sum = 0;
    for (let power = 1; power <= 2; power++) {
      const chance = (power === 1 ? 1 - pass.fourChance : pass.fourChance) / emptyCount;
      if (chance === 0) continue;
      const oddsLeft = (odds * chance) | 0;
      for (let rest = empties; rest; rest &= rest - 1) {
        const cell = 31 - Math.clz32(rest & -rest);
        const row = cell >> 2;
        const col = cell & 3;
        const rowWas = stack[rows + row] ?? 0;
        const colWas = stack[cols + col] ?? 0;
        stack[rows + row] = rowWas | (power << (4 * col));
        stack[cols + col] = colWas | (power << (4 * row));
        const best = Math.max(
          bestAlong(rows, depth - 1, oddsLeft),
          bestAlong(cols, depth - 1, oddsLeft),
        );
        sum += chance * (best === BLOCKED ? pass.loss : best);
        stack[rows + row] = rowWas;
        stack[cols + col] = colWas;
      }
    }
    const value = sum | 0;
    memo.store(slot, keyA, keyB, depth, value);
    return value;
  }

  return (powers, given) => {
    pass = given;
    return expect(
      packLine(powers, 0),
      packLine(powers, 4),
      packLine(powers, 8),
      packLine(powers, 12),
      pass.depth,
      pass.odds,
    );
  };
}
