import type { ArchivedGame } from '../archive/archived-game.js';
import type { Backup, BackupFault } from './backup-file.js';
import { MOST_MEGABYTES } from './heading.js';
import type { WorkerMessage } from './worker.js';

/** Reads a backup's file in a worker. It rejects only if the worker cannot be fetched. */
export async function openBackup(
  file: Blob,
  onProgress: (share: number) => void,
): Promise<Backup | BackupFault> {
  if (file.size > MOST_MEGABYTES * 1e6) return 'too-large';
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const games: ArchivedGame[] = [];
  const reading = new Promise<Backup | BackupFault>((resolve, reject) => {
    worker.addEventListener('error', reject);
    worker.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
      if ('share' in data) onProgress(data.share);
      else if ('batch' in data) games.push(...data.batch);
      else resolve(typeof data.end === 'string' ? data.end : { ...data.end, games });
    });
  });
  worker.postMessage(file);
  return reading.finally(() => worker.terminate());
}
