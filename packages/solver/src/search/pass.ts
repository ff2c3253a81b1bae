import type { Clock } from './clock.js';

/** One round of deepening. */
export interface Pass {
  readonly rows: number;
  readonly cols: number;
  readonly fourChance: number;
  /**
   * How many new tiles to look past. A 4 counts as two, so that every line of play ends with about
   * the same total on the board, and the scores compare fairly.
   */
  readonly depth: number;
  /** A line of play less likely than one in this many is cut short. A whole number. */
  readonly odds: number;
  /** What a lost game scores. */
  readonly loss: number;
  readonly clock: Clock;
}

/** The expected score of a board that awaits its new tile. Worthless once the clock has run out. */
export type Search = (powers: readonly number[], pass: Pass) => number;
