import { read } from '../archive/archive.js';
import type { ArchivedGame } from '../archive/archived-game.js';
import { merge } from '../archive/join.js';
import { saveNow, unsavedGames } from '../archive/keeper.js';
import { totalsByCategory } from '../archive/queries.js';
import { storedEntries } from '../old/migrate.js';
import { listsIn, type Entries } from '../old/old-lists.js';
import { unreadableIn } from '../old/old-slots.js';
import { HEADING, type OnProgress } from './backup-file.js';

/** So many games are read at a time, which keeps each task short. */
const BATCH = 100;

async function gamesAfter(id?: string): Promise<ArchivedGame[]> {
  const range = id === undefined ? null : IDBKeyRange.lowerBound(id, true);
  const rows = await read((reading) => reading.objectStore('games').getAll(range, BATCH));
  return rows.map(({ game }) => game);
}

/** What localStorage alone has: all of it if the archive has not taken it in, and else what cannot be read. */
function entriesToKeep(hasArchive: boolean): Entries {
  const all = storedEntries();
  if (!hasArchive || listsIn(all).readable.length > 0) return all;
  // The stored settings may be a text that this release cannot read.
  return { ...unreadableIn(all), '2048:settings': all['2048:settings'] };
}

/** Writes every game into one JSON file, a game a line. It is not whole if the archive cannot be read. */
export async function backUp(
  settings: string,
  onProgress: OnProgress,
): Promise<{ file: Blob; games: number; isWhole: boolean }> {
  await saveNow();
  const unsaved = new Map(unsavedGames().map((game) => [game.id, game]));
  const parts: Blob[] = [];
  let [games, isWhole] = [0, true];
  let notes: unknown[] = [];

  function add(batch: readonly ArchivedGame[]): void {
    const lines = batch.map((game) => {
      const latest = merge(unsaved.get(game.id) ?? game, game);
      unsaved.delete(game.id);
      // Restore works these two out again from the save.
      return JSON.stringify({ ...latest, board: undefined, start: undefined });
    });
    parts.push(new Blob([parts.length > 0 ? ',\n' : '', lines.join(',\n')]));
    games += batch.filter(({ standsFor }) => !standsFor).length;
  }

  try {
    const all = (await totalsByCategory()).reduce((sum, { listed }) => sum + listed, 1);
    notes = await read((reading) => reading.objectStore('notes').getAll());
    for (let batch = await gamesAfter(); batch[0]; batch = await gamesAfter(batch.at(-1)?.id)) {
      add(batch);
      onProgress(games / all);
    }
  } catch {
    isWhole = false;
  }
  if (unsaved.size > 0) add([...unsaved.values()]);
  const head = JSON.stringify({ ...HEADING, settings, notes, entries: entriesToKeep(isWhole) });
  const file = new Blob([`${head.slice(0, -1)},"games":[\n`, ...parts, '\n]}\n']);
  return { file, games, isWhole };
}
