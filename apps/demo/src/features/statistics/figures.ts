import type { Totals } from '../../games/archive/totals.js';

/** A trend compares at most this many of the latest games with as many before them. */
const TREND_GAMES = 10;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The share of games that reached each tile, from the largest down to one that all of them did. */
export function reachRates({
  tiles,
  scored,
}: Pick<Totals, 'tiles' | 'scored'>): { tile: number; share: number }[] {
  const largest = Math.max(...Object.keys(tiles).map((tile) => (tiles[tile] ? Number(tile) : 0)));
  const rates = [];
  for (let tile = largest, reached = 0; tile >= 2 && reached < scored; tile /= 2) {
    reached += tiles[tile] ?? 0;
    rates.push({ tile, share: reached / scored });
  }
  return rates;
}

/** The mean of the latest values against the mean of as many before: 0.1 is a tenth higher. */
export function changeIn(values: readonly number[]): { games: number; change: number } | undefined {
  const games = Math.min(TREND_GAMES, Math.floor(values.length / 2));
  const before = sum(values.slice(-2 * games, -games));
  return games >= 2 && before > 0
    ? { games, change: sum(values.slice(-games)) / before - 1 }
    : undefined;
}
