import type { Board, Direction } from '@2048/core';
import { flatten, type FlatBoard, type SpawnOptions } from '../board.js';
import { ensureCount, outOfRange } from '../range.js';
import { deepen } from './deepen.js';

/** When a search stops. Given both limits, it stops at whichever comes first. */
export interface Limits {
  /** The most time to take, in milliseconds. Default 10, or no limit if `depth` is given. */
  readonly timeMs?: number;
  /** How many new tiles to look past, from 1 to 30; a 4 counts as two. Alone, it is repeatable. */
  readonly depth?: number;
}

/** How `rankMoves` searches. */
export interface RankOptions extends Limits, SpawnOptions {}

/** A legal move. Its `value` compares only with the others from the same call: higher is better. */
export interface RankedMove {
  readonly direction: Direction;
  readonly value: number;
}

const DEFAULT_TIME_MS = 10;
const MAX_DEPTH = 30;

/** Fills in the defaults. Throws if a limit is out of range. */
export function createLimits({ timeMs, depth }: Limits): Required<Limits> {
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    throw outOfRange('timeMs', 'a finite number of 0 or more', timeMs);
  }
  if (depth === undefined) return { timeMs: timeMs ?? DEFAULT_TIME_MS, depth: MAX_DEPTH };
  ensureCount('depth', depth, MAX_DEPTH);
  return { timeMs: timeMs ?? Infinity, depth };
}

export function rank(board: FlatBoard, { depth, timeMs }: Required<Limits>): RankedMove[] {
  return deepen(board, depth, timeMs).moves.map(({ direction, value }) => ({ direction, value }));
}

/**
 * The legal moves, best first: none on a finished board. It searches on the calling thread.
 * Throws if the board is malformed or an option is out of range.
 */
export function rankMoves(board: Board, options: RankOptions = {}): RankedMove[] {
  const limits = createLimits(options);
  return rank(flatten(board, options), limits);
}
