// The part of migrating that is fetched only by a browser with old entries.

import { addGames } from '../archive/add-games.js';
import type { ArchivedGame } from '../archive/archived-game.js';
import type { Note, Writing } from '../archive/database.js';
import { join } from '../archive/join.js';
import { readValues, type Entries } from './entries.js';
import { oldGames, oldNotes } from './old-games.js';
import { identify } from './same-game.js';

interface OldContent {
  readonly games: readonly ArchivedGame[];
  readonly notes: readonly Note[];
  /** The entries that these replace. One that cannot be read is left as it is. */
  readonly keys: readonly string[];
  readonly hasUnreadable: boolean;
}

export function readOld(entries: Entries, again: boolean): OldContent {
  const values = readValues(entries);
  return {
    games: oldGames({ entries, values, again }),
    notes: oldNotes(values),
    keys: values.read,
    hasUnreadable: values.unreadable.length > 0,
  };
}

export async function addOld(writing: Writing, old: readonly ArchivedGame[]): Promise<void> {
  const games = await Promise.all(old.map((game) => identify(writing, game)));
  await addGames(writing, games, (game, known) => (known ? join(known, game) : [game]));
}
