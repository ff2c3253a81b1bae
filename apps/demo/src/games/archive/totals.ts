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

function noTotals({ rows, cols, preset, mode }: Category): Totals {
  return {
    rows,
    cols,
    preset,
    mode,
    listed: 0,
    games: 0,
    wins: 0,
    scored: 0,
    scoreSum: 0,
    tiles: {},
  };
}

/** Adds a game to its category's totals, or with a `sign` of −1 takes it out. */
export function tally(before: Totals | undefined, game: ArchivedGame, sign: 1 | -1): Totals {
  const totals = before ?? noTotals(game);
  const { standsFor, result } = game;
  const counted = game.counted && result;
  const { games, wins } = standsFor ?? {
    games: counted ? 1 : 0,
    wins: counted && result.won ? 1 : 0,
  };
  const sums = {
    ...totals,
    listed: totals.listed + (standsFor ? 0 : sign),
    games: totals.games + sign * games,
    wins: totals.wins + sign * wins,
  };
  if (!counted || !result.tile) return sums;
  return {
    ...sums,
    scored: totals.scored + sign,
    scoreSum: totals.scoreSum + sign * result.score,
    tiles: { ...totals.tiles, [result.tile]: (totals.tiles[result.tile] ?? 0) + sign },
  };
}
