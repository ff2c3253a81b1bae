import type { Category } from '../modes.js';
import type { ArchivedGame } from './archived-game.js';

/** Sums over one category. They change in the same transaction as its games, so nothing counts those. */
export interface Totals extends Category {
  /** The games that My games lists. */
  readonly listed: number;
  /** The games that count. */
  readonly games: number;
  readonly wins: number;
  /** Those of them whose score and tile are known. */
  readonly scored: number;
  readonly scoreSum: number;
  /** How many had each largest tile. */
  readonly tiles: Readonly<Record<string, number>>;
}

const NONE = { listed: 0, games: 0, wins: 0, scored: 0, scoreSum: 0 };

/** Adds a game to its category's totals, or with a `sign` of −1 takes it out. */
export function tally(before: Totals | undefined, game: ArchivedGame, sign: 1 | -1): Totals {
  const { rows, cols, preset, mode, standsFor } = game;
  const totals = { rows, cols, preset, mode, ...NONE, ...before, tiles: { ...before?.tiles } };
  const result = game.counted ? game.result : undefined;
  if (!standsFor) totals.listed += sign;
  totals.games += sign * (standsFor?.games ?? (result ? 1 : 0));
  totals.wins += sign * (standsFor?.wins ?? (result?.won ? 1 : 0));
  if (result?.tile) {
    totals.scored += sign;
    totals.scoreSum += sign * result.score;
    totals.tiles[result.tile] = (totals.tiles[result.tile] ?? 0) + sign;
  }
  return totals;
}
