// Reads a backup off the main thread: one JSON.parse of a large file would freeze the page.

import type { ArchivedGame } from '../archive/archived-game.js';
import { parseBackup, type Backup, type BackupFault } from './backup-file.js';
import { BATCH } from './heading.js';

/** First the share that has been read, then the games in batches, and last all else. */
export type WorkerMessage =
  | { readonly share: number }
  | { readonly batch: readonly ArchivedGame[] }
  | { readonly end: Backup | BackupFault };

function send(message: WorkerMessage): void {
  postMessage(message);
}

function read(text: string): void {
  let games = 0;
  const backup = parseBackup(text, (share) => games++ % BATCH === 0 && send({ share }));
  if (typeof backup === 'string') return send({ end: backup });
  for (let from = 0; from < backup.games.length; from += BATCH)
    send({ batch: backup.games.slice(from, from + BATCH) });
  send({ end: { ...backup, games: [] } });
}

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  data.text().then(read, () => send({ end: 'unreadable' }));
});
