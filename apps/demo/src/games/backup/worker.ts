// Reads a backup and adds its games to the archive. On the page's own thread, either would freeze it.

import { addCopies } from '../archive/add-games.js';
import type { ArchivedGame } from '../archive/archived-game.js';
import { openDatabase, transact } from '../archive/database.js';
import { addOld } from '../old/move-in.js';
import { parseBackup, type Backup, type BackupFault } from './backup-file.js';

/** So many games are written at a time. A move that is made meanwhile waits for no more than that. */
const BATCH = 250;
/** Reading the file is about this much of a restore. */
const READING = 0.25;

export interface Restored extends Omit<Backup, 'games' | 'oldGames'> {
  /** How many games were new. If the archive fails, those that it has taken stay. */
  readonly added: number;
  readonly isWhole: boolean;
}

let percent = 0;

function tellProgress(share: number): void {
  if (100 * share >= percent + 1) postMessage((percent = 100 * share) / 100);
}

async function restore(text: string): Promise<Restored | BackupFault> {
  const backup = parseBackup(text, (share) => tellProgress(READING * share));
  if (typeof backup === 'string') return backup;
  const { games, oldGames, ...rest } = backup;
  let [added, done] = [0, 0];

  async function addAll(all: ArchivedGame[], add: typeof addCopies): Promise<void> {
    const database = await openDatabase(() => {});
    for (let from = 0; from < all.length; from += BATCH) {
      const batch = all.slice(from, from + BATCH);
      const count = await transact(database, (writing) => add(writing, batch));
      [added, done] = [added + count, done + batch.length];
      tellProgress(READING + ((1 - READING) * done) / (games.length + oldGames.length));
    }
  }

  try {
    await addAll(games, addCopies);
    await addAll(oldGames, addOld);
    return { ...rest, added, isWhole: true };
  } catch {
    return { ...rest, added, isWhole: false };
  }
}

addEventListener('message', async ({ data }: MessageEvent<Blob>) => {
  postMessage(await data.text().then(restore, () => 'unreadable'));
});
