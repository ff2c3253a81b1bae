import { read } from '../archive/archive.js';
import type { ArchivedGame } from '../archive/archived-game.js';
import { merge } from '../archive/join.js';
import { saveNow, unsavedGames } from '../archive/keeper.js';
import { totalsByCategory } from '../archive/queries.js';
import { BATCH, HEADING } from './heading.js';

/** Restore works these out again from the save. */
const LEFT_OUT = { board: undefined, start: undefined };

async function* archivedGames(): AsyncGenerator<ArchivedGame[]> {
  for (let after: IDBKeyRange | null = null; ;) {
    const range: IDBKeyRange | null = after;
    const rows = await read((reading) => reading.objectStore('games').getAll(range, BATCH));
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(({ game }) => game);
    after = IDBKeyRange.lowerBound(last.game.id, true);
  }
}

interface Made {
  readonly file: Blob;
  readonly games: number;
  /** If the archive cannot be read, the file has only the games of this visit. */
  readonly isWhole: boolean;
}

/** Writes every game into one JSON file, a game a line, with those that the archive has had no room for. */
export async function backUp(settings: string, onProgress: (share: number) => void): Promise<Made> {
  await saveNow();
  const unsaved = new Map(unsavedGames().map((game) => [game.id, game]));
  const parts: Blob[] = [];
  let [games, isWhole] = [0, true];
  let notes: unknown[] = [];

  function add(batch: readonly ArchivedGame[]): void {
    if (batch.length === 0) return;
    const lines = batch.map((game) => JSON.stringify({ ...game, ...LEFT_OUT }));
    parts.push(new Blob([parts.length > 0 ? ',\n' : '', lines.join(',\n')]));
    games += batch.filter(({ standsFor }) => !standsFor).length;
  }

  function latest(game: ArchivedGame): ArchivedGame {
    const later = unsaved.get(game.id);
    unsaved.delete(game.id);
    return later ? merge(later, game) : game;
  }

  try {
    const all = (await totalsByCategory()).reduce((sum, { listed }) => sum + listed, 1);
    notes = await read((reading) => reading.objectStore('notes').getAll());
    for await (const batch of archivedGames()) {
      add(batch.map(latest));
      onProgress(games / all);
    }
  } catch {
    isWhole = false;
  }
  add([...unsaved.values()]);
  const head = JSON.stringify({ ...HEADING, settings, notes }).slice(0, -1);
  return { file: new Blob([`${head},"games":[\n`, ...parts, '\n]}\n']), games, isWhole };
}
