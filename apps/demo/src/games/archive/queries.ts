import type { GameState } from '@2048/core';
import type { Category } from '../modes.js';
import { read } from './archive.js';
import { startName, type ArchivedGame, type Splits } from './archived-game.js';
import { gameWithId, headOf } from './database.js';
import { FIGURES, LISTS, STANDINGS, type Figure, type Standing } from './lists.js';
import type { Totals } from './totals.js';

/** The first games of one of the `LISTS`, or all of them. */
export function gamesIn(list: string, count?: number): Promise<ArchivedGame[]> {
  return read((reading) => headOf(reading, list, count));
}

export function totalsByCategory(): Promise<Totals[]> {
  return read((reading) => reading.objectStore('totals').getAll());
}

/** The game in hand of every slot. */
export function gamesInHand(): Promise<ArchivedGame[]> {
  const range = IDBKeyRange.bound([LISTS.inHand('')], [LISTS.inHand('\uffff')]);
  return read(async (reading) => {
    const rows = await reading.objectStore('games').index('lists').getAll(range);
    return rows.map(({ game }) => game);
  });
}

/** Latest first, of every mode. */
export function reviewedGames(count: number): Promise<ArchivedGame[]> {
  return gamesIn(LISTS.reviewed, count);
}

/** The practice tries from one position, latest first. */
export function triesAt(start: GameState): Promise<ArchivedGame[]> {
  return gamesIn(LISTS.tries(startName(start)));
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

/** A game's times at some tiles, and the best of all the other games. */
export function splitsOf(asked: {
  id: string;
  category: Category;
  tiles: readonly number[];
}): Promise<Record<'own' | 'best', Splits>> {
  return read(async (reading) => {
    const best: Record<string, number> = {};
    for (const tile of asked.tiles) {
      const quickest = await headOf(reading, LISTS.split(tile, asked.category), 2);
      const ms = quickest.find(({ id }) => id !== asked.id)?.splits[tile];
      if (ms !== undefined) best[tile] = ms;
    }
    return { own: (await gameWithId(reading, asked.id))?.splits ?? {}, best };
  });
}
