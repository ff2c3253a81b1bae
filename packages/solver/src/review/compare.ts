import type { Direction } from '@2048/core';
import { countEmpty, type FlatBoard } from '../board.js';
import { deepen } from '../search/deepen.js';
import { isLearned } from '../search/learned.js';
import { gradeOf, qualityOf, type Grade } from './grade.js';
import { riskOf } from './risk.js';

/** A legal move, measured against the best one on its board. */
export interface ComparedMove {
  readonly direction: Direction;
  readonly grade: Grade;
  /** How much of the game the move gives up, from 0 for the best move to 1. */
  readonly loss: number;
  /** The move's accuracy, from 0 to 1 for the best move. Unlike `loss`, it shows small gaps. */
  readonly quality: number;
  /** The exact chance that the game ends at one of the next five new tiles, with the safest play. */
  readonly risk: number;
}

/** Moves that mirror each other can differ by this much, since their sums are in another order. */
const ROUNDING = 0.0001;
const CLASSIC_CELLS = 16;
/** With this many empty cells, a search costs the most and matters the least. */
const ROOMY = 7;
/** About how many cells a search may score, on a board of more than 16 cells. */
const MAX_SCORED_CELLS = 12_000;

/** Depends on the board alone, never on a clock, so that a review can be repeated. */
function depthFor({ powers }: FlatBoard): number {
  const emptyCount = countEmpty(powers);
  if (powers.length <= 9) return 4;
  if (powers.length <= CLASSIC_CELLS) return emptyCount < ROOMY ? 3 : 2;
  const branches = 4 * (emptyCount + 1);
  return Math.min(3, Math.floor(Math.log(MAX_SCORED_CELLS / powers.length) / Math.log(branches)));
}

/**
 * How much the search's values count beside a risk, which is exact. A network's count in full, since
 * it learned them from how long games last. Those of line weights are only a rule of thumb, and
 * count for less the larger the board, where there is more room to mend an untidy move.
 */
function trustFor(board: FlatBoard): number {
  if (isLearned(board)) return 1;
  return Math.min(1, CLASSIC_CELLS / board.powers.length) / 3;
}

/** The legal moves, best first. */
export function compareMoves(board: FlatBoard): ComparedMove[] {
  const { moves, stake } = deepen(board, depthFor(board));
  const risks = moves.map(riskOf);
  const trust = trustFor(board);
  const leastRisk = Math.min(...risks);
  const bestValue = moves[0]?.value ?? 0;

  // The risk looks further ahead, but only at losing. The search also judges the boards that survive.
  // Much of what they see is the same, so a move costs the greater of the two and not their sum.
  const costs = moves.map(({ direction, value }, index) => {
    const risk = risks[index] ?? 0;
    const shortfall = Math.min(1, (trust * (bestValue - value)) / stake);
    return { direction, risk, cost: Math.max(shortfall, risk - leastRisk) };
  });
  costs.sort((one, other) => one.cost - other.cost);

  return costs.map(({ direction, risk, cost }) => {
    const extra = cost - (costs[0]?.cost ?? 0);
    const loss = extra < ROUNDING ? 0 : extra;
    const grade = moves.length === 1 ? 'forced' : gradeOf(loss);
    return { direction, grade, loss, quality: qualityOf(loss), risk };
  });
}
