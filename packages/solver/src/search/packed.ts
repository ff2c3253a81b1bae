// The search for 4×4, about 12 times as fast as the general one. A board is four packed lines, a to
// d. Every argument and result is a small integer, because an engine may put any other number on the
// heap when it crosses a call.
import { countBits, emptiesIn, lineTable, lowestBit, packLine, slidesOf } from '../packed-line.js';
import { scoreLine, type Evaluation } from './evaluation.js';
import type { Memo } from './memo.js';
import type { Pass, Search } from './pass.js';

/** Marks a move that changes nothing. It is far below every score. */
const BLOCKED = -(2 ** 29);
/** What the clock is charged for one board and its new tiles. */
const WORK = 32;

/** `Math.max` with no branch to mispredict. With `Math.max` the search takes a fifth longer. */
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
  const { toFirst, toLast } = slidesOf(4);
  const edge = lineTable(4, (cells) => scoreLine(evaluation, cells, 0, 1, 4, true));
  const inner = lineTable(4, (cells) => scoreLine(evaluation, cells, 0, 1, 4, false));
  // For each depth, a board's four rows and then its four columns. A board and its transpose
  // score the same, so a move up or down is a move along the columns, never turned back.
  const stack = new Uint16Array(8 * 32);
  let pass: Pass;

  /** The score of the board whose rows, or whose columns, are these lines. */
  function score(a: number, b: number, c: number, d: number): number {
    // This finds all four crossing lines at once: with `crossing`, the search takes a fifth longer.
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

  /** The value of a move along the four lines at a place in the stack. */
  function valueOf(slid: Uint16Array, at: number, depth: number, odds: number): number {
    const a = slid[stack[at] ?? 0] ?? 0;
    const b = slid[stack[at + 1] ?? 0] ?? 0;
    const c = slid[stack[at + 2] ?? 0] ?? 0;
    const d = slid[stack[at + 3] ?? 0] ?? 0;
    const isBlocked =
      a === stack[at] && b === stack[at + 1] && c === stack[at + 2] && d === stack[at + 3];
    if (isBlocked) return BLOCKED;
    return depth > 0 && odds > 0 ? expect(a, b, c, d, depth, odds) : score(a, b, c, d);
  }

  function bestAlong(at: number, depth: number, odds: number): number {
    return larger(valueOf(toFirst, at, depth, odds), valueOf(toLast, at, depth, odds));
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
      const cell = lowestBit(rest);
      const row = cell >> 2;
      const col = cell & 3;
      const rowWas = stack[rows + row] ?? 0;
      const colWas = stack[cols + col] ?? 0;
      stack[rows + row] = rowWas | (power << (4 * col));
      stack[cols + col] = colWas | (power << (4 * row));
      const best = larger(bestAlong(rows, depth, odds), bestAlong(cols, depth, odds));
      sum += best === BLOCKED ? pass.loss : best;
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
      empties |= emptiesIn(line, 0x1111) << col;
    }
    const emptyCount = countBits(empties);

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
