// The figures of Statistics. Every list here has the latest game first.

import type { Totals } from '../../games/archive/totals.js';
import { LESSON_FOR_REASON, type LessonId } from '../../games/lessons.js';
import type { ReviewSummary } from '../../games/review/summary.js';

/** The usual tile is that of so many games. */
const TILE_GAMES = 20;
/** A mean is of so many games, and a habit is looked for in as many reviews. */
const RECENT = 10;

export interface UsualTile {
  /** The largest that at least half of the games reached. */
  readonly tile: number;
  readonly games: number;
  /** How many of them reached the next tile. */
  readonly beyond: number;
  /** The usual tile of as many games before, if it was smaller. */
  readonly upFrom?: number;
}

export interface Habit {
  readonly lesson: LessonId;
  /** It showed in this many of the `reviews`. */
  readonly games: number;
  readonly reviews: number;
}

function middleTile(tiles: readonly number[]): number | undefined {
  return tiles.toSorted((a, b) => a - b)[Math.floor(tiles.length / 2)];
}

/** From the largest tile of each game. */
export function usualTile(tiles: readonly number[]): UsualTile | undefined {
  const recent = tiles.slice(0, TILE_GAMES);
  const tile = middleTile(recent);
  if (!tile) return undefined;
  const before = middleTile(tiles.slice(TILE_GAMES, 2 * TILE_GAMES)) ?? tile;
  return {
    tile,
    games: recent.length,
    beyond: recent.filter((each) => each > tile).length,
    upFrom: before < tile ? before : undefined,
  };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** For each value, the mean of it and those just before it. */
export function runningMeans(values: readonly number[]): number[] {
  return values.map((_, index) => mean(values.slice(index, index + RECENT)));
}

/** The mean of the latest values against the mean of as many before: 0.1 is a tenth higher. */
export function changeIn(values: readonly number[]): { games: number; change: number } | undefined {
  const games = Math.min(RECENT, Math.floor(values.length / 2));
  const [now, before] = [mean(values.slice(0, games)), mean(values.slice(games, 2 * games))];
  return games >= 2 && before > 0 ? { games, change: now / before - 1 } : undefined;
}

/** The share of games that reached each tile, from the largest down to one that all of them did. */
export function reachRates(
  totals: Pick<Totals, 'tiles' | 'scored'>,
): { tile: number; share: number }[] {
  const { tiles, scored } = totals;
  const largest = Math.max(...Object.keys(tiles).map((tile) => (tiles[tile] ? Number(tile) : 0)));
  const rates = [];
  for (let tile = largest, reached = 0; tile >= 2 && reached < scored; tile /= 2) {
    reached += tiles[tile] ?? 0;
    rates.push({ tile, share: reached / scored });
  }
  return rates;
}

/** Of the mistakes that a lesson teaches, the kind whose turning points cost the most chance in all. */
export function costliestHabit(
  summaries: readonly Pick<ReviewSummary, 'turningPoints'>[],
): Habit | undefined {
  const recent = summaries.slice(0, RECENT);
  const habits = new Map<LessonId, { cost: number; games: Set<number> }>();
  for (const [game, { turningPoints }] of recent.entries())
    for (const { reason, chance, bestChance } of turningPoints) {
      const lesson = LESSON_FOR_REASON[reason.kind];
      if (!lesson) continue;
      const { cost, games } = habits.get(lesson) ?? { cost: 0, games: new Set<number>() };
      habits.set(lesson, { cost: cost + bestChance - chance, games: games.add(game) });
    }
  const [costliest] = [...habits].sort(([, a], [, b]) => b.cost - a.cost);
  if (!costliest) return undefined;
  const [lesson, { games }] = costliest;
  return { lesson, games: games.size, reviews: recent.length };
}
