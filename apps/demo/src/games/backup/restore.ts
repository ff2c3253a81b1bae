import { addGames } from '../archive/add-games.js';
import { write } from '../archive/archive.js';
import type { ArchivedGame } from '../archive/archived-game.js';
import { headOf, joinNotes, type Writing } from '../archive/database.js';
import { join } from '../archive/join.js';
import { saveNow } from '../archive/keeper.js';
import { LISTS } from '../archive/lists.js';
import { recover } from '../archive/recover.js';
import { identify } from '../old/same-game.js';
import { openedSlots } from '../slots.js';
import type { BackupFault } from './backup-file.js';
import { MOST_MEGABYTES } from './heading.js';
import type { ReadBackup, WorkerMessage } from './worker.js';

type OnProgress = (share: number) => void;

/** Reads a backup's file in a worker. It rejects only if the worker cannot be fetched. */
export async function openBackup(
  file: Blob,
  onProgress: OnProgress,
): Promise<ReadBackup | BackupFault> {
  if (file.size > MOST_MEGABYTES * 1e6) return 'too-large';
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const batches: string[] = [];
  worker.postMessage(file);
  return new Promise<ReadBackup | BackupFault>((resolve, reject) => {
    worker.addEventListener('error', reject);
    worker.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
      if ('share' in data) onProgress(data.share);
      else if ('batch' in data) batches.push(data.batch);
      else resolve(typeof data.end === 'string' ? data.end : { ...data.end, batches });
    });
  }).finally(() => worker.terminate());
}

/** The copy that is here keeps its id, and a game in hand takes its slot only if that is empty. */
async function addRestored(
  writing: Writing,
  batch: ArchivedGame[],
  isOld: boolean,
): Promise<number> {
  const empty = new Set<string>();
  for (const { slot, inHand } of batch)
    if (inHand && (await headOf(writing, LISTS.inHand(slot), 1)).length === 0) empty.add(slot);
  const games = isOld ? await Promise.all(batch.map((game) => identify(writing, game))) : batch;
  return addGames(writing, games, (game, known) =>
    known ? join(known, game) : [{ ...game, inHand: game.inHand && empty.delete(game.slot) }],
  );
}

/** A union by id: nothing that is here is lost. If the archive fails, what has been added stays. */
export async function restore(
  { batches, notes, isOld }: ReadBackup,
  onProgress: OnProgress,
): Promise<{ added: number; isWhole: boolean }> {
  let added = 0;
  try {
    await saveNow();
    for (const [index, batch] of batches.entries()) {
      onProgress(index / batches.length);
      const games: ArchivedGame[] = JSON.parse(batch);
      added += await write((writing) => addRestored(writing, games, isOld));
    }
    await write((writing) => joinNotes(writing, notes));
    for (const [slot, store] of openedSlots) await recover(slot, store);
    return { added, isWhole: true };
  } catch {
    return { added, isWhole: false };
  }
}
