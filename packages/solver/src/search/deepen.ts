import type { Direction } from '@2048/core';
import type { Position } from '../position.js';
import { Clock } from './clock.js';
import { scoreBoard, scoreLoss } from './evaluation.js';
import type { Limits } from './limits.js';
import { prepareSearch } from './searches.js';
import { candidatesOf, type Candidate } from './slide.js';

/** A legal move. Its `value` compares only with the others from the same call: higher is better. */
export interface RankedMove {
  readonly direction: Direction;
  readonly value: number;
}

interface Ranking {
  /** Best first. */
  readonly moves: readonly (Candidate & RankedMove)[];
  /** How far a lost game scores below the best move's board, which gives the values their scale. */
  readonly stake: number;
}

/** The probability cut-off: a line of play less likely than one in this many goes no deeper. */
export const ODDS = 100_000;
/** A pass takes several times as long as all before it, so none starts after this share of the time. */
const LAST_START = 0.5;

function byValue(one: RankedMove, other: RankedMove): number {
  return other.value - one.value;
}

/** Ranks the legal moves, looking one new tile further with each pass until a limit is reached. */
export function deepen(position: Position, limits: Required<Limits>): Ranking {
  const { rows, cols, fourChance } = position;
  const { timeMs } = limits;
  const moves = candidatesOf(position)
    .map((move) => ({ ...move, value: scoreBoard(Uint8Array.from(move.powers), rows, cols) }))
    .sort(byValue);
  const [first] = moves;
  if (!first) return { moves, stake: 0 };

  const search = prepareSearch(position, limits.depth);
  const loss = scoreLoss(first.value, first.powers, rows);
  const stake = first.value - loss;
  // A forced move is not worth any time.
  const clock = new Clock(moves.length === 1 && timeMs < Infinity ? 0 : timeMs);

  for (let depth = 1; depth <= limits.depth && !clock.hasUsed(LAST_START); depth++) {
    const pass = { rows, cols, fourChance, depth, odds: ODDS, loss, clock };
    // The best moves go first. If time runs out, those that were searched are ranked among
    // themselves, and the others stay below them.
    let lowest = Infinity;
    for (const move of moves) {
      const value = search(move.powers, pass);
      move.value = clock.expired ? Math.min(move.value, lowest) : value;
      lowest = Math.min(lowest, move.value);
    }
    moves.sort(byValue);
  }
  return { moves, stake };
}

/** The legal moves, best first. */
export function rank(position: Position, limits: Required<Limits>): RankedMove[] {
  return deepen(position, limits).moves.map(({ direction, value }) => ({ direction, value }));
}
