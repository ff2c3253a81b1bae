// The search for 3×3 and 3×4, 10 to 15 times as fast as the general one. As on 4×4, every
// argument and result is a small integer.
import { countBits } from '../packed-line.js';
import { learnedScore } from './learned.js';
import type { Memo } from './memo.js';
import type { Pass, Search } from './pass.js';
import { createSmallBoard, packRows, tileIn } from './small-board.js';

/** What the clock is charged for one board and its new tiles. */
const WORK = 24;
/** Three rows for each of four moves. */
const MOVES_SIZE = 12;
/** A move that scores this far below the best, about ten moves of life, gets no deep search. */
const MARGIN = 10_000;

export function createSmallSearch(memo: Memo, width: number): Search {
  const score = learnedScore(width);
  const { listMoves, emptiesOf } = createSmallBoard(width);
  // The legal moves at each depth.
  const stack = new Int32Array(MOVES_SIZE * 32);
  let pass: Pass;

  function bestMove(a: number, b: number, c: number, depth: number, odds: number): number {
    const start = MOVES_SIZE * depth;
    const end = listMoves(a, b, c, stack, start);
    // No score is below that of a lost game. At depth 1 every move is searched, so none is scored.
    let bestScore = pass.loss;
    for (let at = start; at < end && depth !== 1; at += 3)
      bestScore = Math.max(bestScore, scoreAt(at));
    if (depth === 0) return bestScore;

    let best = pass.loss;
    for (let at = start; at < end; at += 3) {
      if (depth > 1 && scoreAt(at) < bestScore - MARGIN) continue;
      best = Math.max(
        best,
        expect(stack[at] ?? 0, stack[at + 1] ?? 0, stack[at + 2] ?? 0, depth, odds),
      );
    }
    return best;
  }

  function scoreAt(at: number): number {
    return score(stack[at] ?? 0, stack[at + 1] ?? 0, stack[at + 2] ?? 0);
  }

  /** The value of a board that awaits its new tile. */
  function expect(a: number, b: number, c: number, depth: number, odds: number): number {
    const key = a | (b << 16);
    const slot = memo.slotOf(key, c);
    if (memo.holds(slot, key, c, depth)) return memo.valueAt(slot) | 0;
    if (pass.clock.spend(WORK)) return 0;

    const empties = emptiesOf(a, b, c);
    let value = 0;
    for (let power = 1; power <= 2; power++) {
      const chance = (power === 1 ? 1 - pass.fourChance : pass.fourChance) / countBits(empties);
      if (chance === 0) continue;
      const oddsLeft = (odds * chance) | 0;
      const depthLeft = oddsLeft > 0 ? Math.max(depth - power, 0) : 0;
      for (let rest = empties; rest !== 0; rest &= rest - 1) {
        const d = a | tileIn(0, rest, power);
        const e = b | tileIn(1, rest, power);
        const f = c | tileIn(2, rest, power);
        value += chance * bestMove(d, e, f, depthLeft, oddsLeft);
      }
    }
    memo.store(slot, key, c, depth, value);
    return value | 0;
  }

  return (powers, given) => {
    pass = given;
    return expect(...packRows(powers, pass.rows), pass.depth, pass.odds);
  };
}
