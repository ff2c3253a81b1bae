// An archive in memory, for the tests that need no browser.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';
import type { ArchivedGame } from '../src/games/archive/archived-game.js';
import { headOf, openDatabase, transact, type Database } from '../src/games/archive/database.js';

export function emptyArchive(): Promise<Database> {
  vi.stubGlobal('indexedDB', new IDBFactory());
  onTestFinished(() => void vi.unstubAllGlobals());
  return openDatabase(() => {});
}

export async function gamesIn(database: Database): Promise<ArchivedGame[]> {
  return (await database.getAll('games')).map(({ game }) => game);
}

export function listed(database: Database, list: string): Promise<ArchivedGame[]> {
  return transact(database, (writing) => headOf(writing, list));
}
