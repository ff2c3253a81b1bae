import { categoryName, MODES, type Category } from '../modes.js';
import {
  idOf,
  totalsOf,
  type CountedGame,
  type Result,
  type Statistics,
  type Totals,
} from './statistics.js';

/** A trend compares at most this many of the latest games with as many before them. */
const TREND_GAMES = 10;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function totalsIn(statistics: Statistics, category: Category): Totals | undefined {
  return totalsOf(statistics).find((row) => categoryName(row) === categoryName(category));
}

/** The games of a category whose details are kept, oldest first. */
export function detailedGames({ games }: Statistics, category: Category): CountedGame[] {
  const name = categoryName(category);
  return games.filter((game) => game.time > 0 && categoryName(game) === name).toReversed();
}

export function meanScore(games: readonly Result[]): number | undefined {
  return games.length > 0
    ? Math.round(sum(games.map(({ score }) => score)) / games.length)
    : undefined;
}

/** The share of games that reached each tile, from the largest down to one that all of them did. */
export function reachRates(games: readonly Result[]): { tile: number; share: number }[] {
  const tiles = games.map(({ tile }) => tile);
  const smallest = Math.max(2, Math.min(...tiles));
  const rates = [];
  for (let tile = Math.max(...tiles); tile >= smallest; tile /= 2)
    rates.push({ tile, share: tiles.filter((largest) => largest >= tile).length / tiles.length });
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

/** The figures in which a game beats every other, among all games or among those without undo. */
export function recordsOf(
  statistics: Statistics,
  game: CountedGame,
  among: 'best' | 'withoutUndo',
): (keyof Result)[] {
  const counted = statistics.games.find((other) => idOf(other) === idOf(game));
  if (!counted || (among === 'withoutUndo' && !game.withoutUndo)) return [];
  const games = statistics.games.filter((other) => other !== counted);
  const rival = totalsIn({ ...statistics, games }, game)?.[among];
  const best = totalsIn(statistics, game)?.[among];
  // In a sprint, only the time matters.
  const names = MODES[game.mode].sprint ? (['ms'] as const) : (['score', 'tile'] as const);
  return names.filter((name) => game[name] === best?.[name] && game[name] !== rival?.[name]);
}
