// The search for any size and any tiles, and the plain form of the other two: read it first. A board is
// a byte a cell, row by row.
import { scoreLines, shippedEvaluation } from './evaluation.js';
import type { Memo } from './memo.js';
import type { Pass, Search } from './pass.js';
import { slideBoard } from '../slide.js';

const MAX_CELLS = 100;

export function createGeneralSearch(memo: Memo): Search {
  // One board for each depth.
  const stack: Uint8Array[] = [];

  function bestMove(cells: Uint8Array, pass: Pass, depth: number, odds: number): number {
    const { rows, cols } = pass;
    if (pass.clock.spend(4 * rows * cols)) return 0;
    const next = (stack[depth] ??= new Uint8Array(MAX_CELLS));
    let best = -Infinity;
    for (let direction = 0; direction < 4; direction++) {
      next.set(cells);
      if (!slideBoard(next, rows, cols, direction)) continue;
      const deeper = depth > 0 && odds > 0;
      best = Math.max(
        best,
        deeper ? expect(next, pass, depth, odds) : scoreLines(shippedEvaluation, next, rows, cols),
      );
    }
    return best === -Infinity ? pass.loss : best;
  }

  /** The value of a board that awaits its new tile. */
  function expect(cells: Uint8Array, pass: Pass, depth: number, odds: number): number {
    const cellCount = pass.rows * pass.cols;
    let emptyCount = 0;
    // Two hashes stand for the board. The chance that two boards share both is negligible.
    let keyA = 1;
    let keyB = 1;
    for (let cell = 0; cell < cellCount; cell++) {
      const power = cells[cell] ?? 0;
      if (power === 0) emptyCount++;
      keyA = Math.imul(keyA ^ (keyA >>> 15) ^ power, 0x2c1b3c6d);
      keyB = Math.imul(keyB ^ (keyB >>> 13) ^ power, 0x297a2d39);
    }
    const slot = memo.slotOf(keyA, keyB);
    if (memo.holds(slot, keyA, keyB, depth)) return memo.valueAt(slot);

    let value = 0;
    for (let power = 1; power <= 2; power++) {
      const chance = (power === 1 ? 1 - pass.fourChance : pass.fourChance) / emptyCount;
      if (chance === 0) continue;
      for (let cell = 0; cell < cellCount; cell++) {
        if (cells[cell] !== 0) continue;
        cells[cell] = power;
        value +=
          chance * bestMove(cells, pass, Math.max(depth - power, 0), Math.floor(odds * chance));
        cells[cell] = 0;
      }
    }
    memo.store(slot, keyA, keyB, depth, value);
    return value;
  }

  return (powers, pass) => expect(new Uint8Array(powers), pass, pass.depth, pass.odds);
}
