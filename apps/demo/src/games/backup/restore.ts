import { hashText } from '@2048/core';
import { write } from '../archive/archive.js';
import { joinNotes } from '../archive/database.js';
import { saveNow } from '../archive/keeper.js';
import { recover } from '../archive/recover.js';
import { storedEntries } from '../old/migrate.js';
import type { Entries } from '../old/old-lists.js';
import { openedSlots } from '../slots.js';
import type { BackupFault, OnProgress } from './backup-file.js';
import type { Restored } from './worker.js';

/** 50,000 games of 1,000 moves take about a quarter of this. */
export const MOST_MEGABYTES = 250;

/** It rejects only if the worker cannot be fetched. */
function restoreGames(file: Blob, onProgress: OnProgress): Promise<Restored | BackupFault> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(file);
  return new Promise<Restored | BackupFault>((resolve, reject) => {
    worker.addEventListener('error', reject);
    worker.addEventListener('message', ({ data }: MessageEvent<number | Restored | BackupFault>) =>
      typeof data === 'number' ? onProgress(data) : resolve(data),
    );
  }).finally(() => worker.terminate());
}

/** What cannot be read is stored as a copy that replaces nothing, and so goes into later backups. */
function keepCopies(unreadable: Entries): void {
  const here = new Set(Object.values(storedEntries()));
  for (const [key, text] of Object.entries(unreadable))
    if (text && !here.has(text))
      localStorage.setItem(`${key.split(':unreadable:')[0]}:unreadable:${hashText(text)}`, text);
}

/** A union by id: nothing that is here is lost. `onSettings` is called before any game comes into hand. */
export async function restore(
  file: Blob,
  onProgress: OnProgress,
  onSettings: (settings: string) => void,
): Promise<Restored | BackupFault> {
  if (file.size > MOST_MEGABYTES * 1e6) return 'too-large';
  await saveNow();
  const restored = await restoreGames(file, onProgress);
  if (typeof restored === 'string') return restored;
  if (restored.settings) onSettings(restored.settings);
  try {
    // This write also has every list, in every tab, read the archive again.
    await write((writing) => joinNotes(writing, restored.notes));
    for (const [slot, store] of openedSlots) await recover(slot, store);
    keepCopies(restored.unreadable);
    return restored;
  } catch {
    return { ...restored, isWhole: false };
  }
}
