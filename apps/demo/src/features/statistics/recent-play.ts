// What a player's latest games say of their progress. Every list here has the latest game first.

import { LESSON_FOR_REASON, type LessonId } from '../../games/lessons.js';
import type { ReviewSummary } from '../../games/review/summary.js';

/** The usual tile is that of so many games. */
const TILE_GAMES = 20;
/** Accuracy is the mean of so many reviews, and a habit is looked for in as many. */
const RECENT_REVIEWS = 10;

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

/** For each review, the mean accuracy of it and those just before it. */
export function runningAccuracy(accuracies: readonly number[]): number[] {
  return accuracies.map((_, index) => {
    const recent = accuracies.slice(index, index + RECENT_REVIEWS);
    return recent.reduce((sum, accuracy) => sum + accuracy, 0) / recent.length;
  });
}

/** Of the mistakes that a lesson teaches, the kind whose turning points cost the most chance in all. */
export function costliestHabit(
  summaries: readonly Pick<ReviewSummary, 'turningPoints'>[],
): Habit | undefined {
  const recent = summaries.slice(0, RECENT_REVIEWS);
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
