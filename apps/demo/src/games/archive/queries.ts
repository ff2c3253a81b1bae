import type { GameState } from '@2048/core';
import { dayOf } from '../days.js';
import type { Category } from '../modes.js';
import { longestRun, type Streak } from '../streak.js';
import { read } from './archive.js';
import { startName, type ArchivedGame, type Splits } from './archived-game.js';
import { gameWithId, headOf } from './database.js';
import {
  FIGURES,
  LISTS,
  rankBy,
  STANDINGS,
  type Figure,
  type Order,
  type Standing,
} from './lists.js';
import { readProgress } from './progress.js';
import type { Totals } from './totals.js';

function head(list: string, count?: number): Promise<ArchivedGame[]> {
  return read((reading) => headOf(reading, list, count));
}

export function totalsByCategory(): Promise<Totals[]> {
  return read((reading) => reading.objectStore('totals').getAll());
}

/** The first games of these categories, in one order. */
export async function sortedGames(
  categories: readonly Category[],
  order: Order,
  count: number,
): Promise<ArchivedGame[]> {
  const heads = await Promise.all(categories.map((each) => head(LISTS.sorted(order, each), count)));
  return heads
    .flat()
    .sort((a, b) => rankBy(order, a) - rankBy(order, b) || a.startedAt - b.startedAt)
    .slice(0, count);
}

/** Latest first. */
export function countedGames(category: Category, count: number): Promise<ArchivedGame[]> {
  return head(LISTS.counted(category), count);
}

/** Latest first, of every mode. */
export function reviewedGames(count: number): Promise<ArchivedGame[]> {
  return head(LISTS.reviewed, count);
}

/** The practice tries from one position, latest first. */
export function triesAt(start: GameState): Promise<ArchivedGame[]> {
  return head(LISTS.tries(startName(start)));
}

export function gamesOnSeed(seed: string): Promise<ArchivedGame[]> {
  return head(LISTS.onSeed(seed));
}

/** The game that holds each record, among all games and among those without undo. */
export type Records = Record<Standing, Partial<Record<Figure, ArchivedGame>>>;

export function recordsIn(category: Category): Promise<Records> {
  return read(async (reading) => {
    const records: Records = { result: {}, withoutUndo: {} };
    const finding = STANDINGS.flatMap((standing) =>
      FIGURES.map(async (figure) => {
        const [holder] = await headOf(reading, LISTS.record(standing, figure, category), 1);
        records[standing][figure] = holder;
      }),
    );
    await Promise.all(finding);
    return records;
  });
}

interface SplitsQuestion {
  readonly id: string;
  readonly category: Category;
  readonly tiles: readonly number[];
}

/** A game's times at some tiles, and the best of all the other games. */
export function splitsOf({
  id,
  category,
  tiles,
}: SplitsQuestion): Promise<Record<'own' | 'best', Splits>> {
  return read(async (reading) => {
    const best: Record<string, number> = {};
    for (const tile of tiles) {
      const quickest = await headOf(reading, LISTS.split(tile, category), 2);
      const ms = quickest.find((game) => game.id !== id)?.splits[tile];
      if (ms !== undefined) best[tile] = ms;
    }
    return { own: (await gameWithId(reading, id))?.splits ?? {}, best };
  });
}

/** The days of the archived daily games, and those that an old release had counted. */
export async function streakSoFar(): Promise<Streak> {
  const [games, oldDays, oldRuns] = await Promise.all([
    head(LISTS.streak),
    readProgress('old days'),
    readProgress('old streaks'),
  ]);
  const days = [...games.map(({ seed }) => dayOf(seed)), ...Object.keys(oldDays).map(Number)];
  return { days, longest: Math.max(longestRun(days), ...Object.keys(oldRuns).map(Number)) };
}
