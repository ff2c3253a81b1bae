// The part of migrating that is fetched only by a browser with old entries.

import { addCopies } from '../archive/add-games.js';
import type { ArchivedGame } from '../archive/archived-game.js';
import { gameWithId, headOf, joinNotes, transact } from '../archive/database.js';
import type { Database, Note, WriteTransaction } from '../archive/database.js';
import { LISTS } from '../archive/lists.js';
import { archiveStatus } from '../archive/status.js';
import { laterCopy, MOST_ON_SEED, oldGames, oldNotes } from './old-games.js';
import { listsIn, type Entries } from './old-lists.js';

/** Gives an old game the id of the archive's copy of it, if there is one. */
async function identify(writing: WriteTransaction, old: ArchivedGame): Promise<ArchivedGame> {
  const [known, onSeed] = await Promise.all([
    gameWithId(writing, old.id),
    headOf(writing, LISTS.onSeed(old.seed), MOST_ON_SEED),
  ]);
  const isSame = (game: ArchivedGame): boolean =>
    game.slot === old.slot && (!game.save || !old.save || !!laterCopy(game, old));
  const same = known ? undefined : onSeed.find(isSame);
  return same ? { ...old, id: same.id, edits: same.edits } : old;
}

/** Gives the number that were new. */
export async function addOld(writing: WriteTransaction, games: ArchivedGame[]): Promise<number> {
  return addCopies(writing, await Promise.all(games.map((game) => identify(writing, game))));
}

/** Writes all, and the `done` note, in one transaction, and only then deletes the old lists. One that cannot be read stays. */
export async function moveIn(
  database: Database,
  entries: Entries,
  again: boolean,
  done: Note,
): Promise<void> {
  const { readable, unreadable } = listsIn(entries);
  archiveStatus.setState({ hasUnreadable: unreadable.length > 0 });
  if (again && readable.length === 0) return;
  const games = oldGames(entries, [], again);
  async function add(writing: WriteTransaction): Promise<void> {
    await addOld(writing, games);
    await joinNotes(writing, [...oldNotes(entries), done]);
  }
  await transact(database, add, { durability: 'strict' });
  for (const key of readable)
    if (localStorage.getItem(key) === entries[key]) localStorage.removeItem(key);
}
