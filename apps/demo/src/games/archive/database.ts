import { openDB, unwrap, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { categoryName } from '../modes.js';
import type { ArchivedGame } from './archived-game.js';
import { listKeysOf, type ListKey } from './lists.js';
import { tally, type Totals } from './totals.js';

/** A small value that belongs to no game. Of two with one topic and key, the later holds. */
export interface Note {
  readonly topic: string;
  readonly key: string;
  readonly writtenAt: number;
  readonly data: unknown;
}

interface Schema extends DBSchema {
  games: {
    key: string;
    value: { game: ArchivedGame; lists: ListKey[] };
    indexes: { lists: ListKey };
  };
  totals: { key: string; value: Totals };
  notes: { key: [topic: string, key: string]; value: Note };
}

export const STORES = ['games', 'totals', 'notes'] as const;

export type Database = IDBPDatabase<Schema>;
export type ReadTransaction = IDBPTransaction<Schema, typeof STORES, 'readonly' | 'readwrite'>;
export type WriteTransaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** `onClose` is told if the browser closes it, or a later release needs it. */
export async function openDatabase(onClose: () => void): Promise<Database> {
  const database = await openDB<Schema>('2048', 1, {
    upgrade(created) {
      const games = created.createObjectStore('games', { keyPath: 'game.id' });
      games.createIndex('lists', 'lists', { multiEntry: true });
      created.createObjectStore('totals');
      created.createObjectStore('notes', { keyPath: ['topic', 'key'] });
    },
    blocking() {
      database.close();
      onClose();
    },
    terminated: onClose,
  });
  return database;
}

/** Writes all of `work` or none of it. */
export async function transact<Answer>(
  database: Database,
  work: (writing: WriteTransaction) => Promise<Answer>,
  options?: IDBTransactionOptions,
): Promise<Answer> {
  const writing: WriteTransaction = database.transaction(STORES, 'readwrite', options);
  const working = work(writing).catch((error: unknown) => {
    if (!writing.error) writing.abort();
    throw writing.error ?? error;
  });
  const [answer] = await Promise.all([working, writing.done]);
  return answer;
}

export async function gameWithId(
  reading: ReadTransaction,
  id: string,
): Promise<ArchivedGame | undefined> {
  return (await reading.objectStore('games').get(id))?.game;
}

/** All the keys that begin with a name. An array sorts after every number and text. */
export function rangeOf(name: string): IDBKeyRange {
  return IDBKeyRange.bound([name], [name, []]);
}

/** The first games of a list, or all of them. */
export async function headOf(
  reading: ReadTransaction,
  list: string,
  count?: number,
): Promise<ArchivedGame[]> {
  const rows = await reading.objectStore('games').index('lists').getAll(rangeOf(list), count);
  return rows.map(({ game }) => game);
}

/** A game as it was and as it is to be. Either may be absent. */
export type Replacement = readonly [before: ArchivedGame | undefined, after?: ArchivedGame];

/** The only way that games are written, so that the lists and the totals always agree with them. */
export async function replaceGames(
  writing: WriteTransaction,
  replacements: readonly Replacement[],
): Promise<void> {
  const store = writing.objectStore('totals');
  const totals = new Map<string, Totals>();
  async function count(game: ArchivedGame, sign: 1 | -1): Promise<void> {
    const name = categoryName(game);
    totals.set(name, tally(totals.get(name) ?? (await store.get(name)), game, sign));
  }

  // Unwrapped requests make no promises. If one fails, so does the transaction.
  const games = unwrap(writing).objectStore('games');
  for (const [before, after] of replacements) {
    if (before) await count(before, -1);
    if (after) await count(after, 1);
    if (after) games.put({ game: after, lists: listKeysOf(after) });
    else if (before) games.delete(before.id);
  }
  for (const [name, sums] of totals) unwrap(store).put(sums, name);
}

/** Changes a game, or deletes it if `change` gives nothing. */
export async function changeGame(
  writing: WriteTransaction,
  id: string,
  change: (game: ArchivedGame) => ArchivedGame | undefined,
): Promise<void> {
  const game = await gameWithId(writing, id);
  if (game) await replaceGames(writing, [[game, change(game)]]);
}

export async function joinNotes(writing: WriteTransaction, notes: readonly Note[]): Promise<void> {
  const store = writing.objectStore('notes');
  for (const note of notes) {
    const known = await store.get([note.topic, note.key]);
    if (!known || known.writtenAt <= note.writtenAt) await store.put(note);
  }
}
