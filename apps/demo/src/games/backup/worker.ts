// Reads a backup off the main thread: one JSON.parse of a large file would freeze the page.

import { parseBackup, type Backup, type BackupFault } from './backup-file.js';
import { BATCH } from './heading.js';

export interface ReadBackup extends Omit<Backup, 'games'> {
  /** Its games, as JSON lists. Text is far cheaper for the page to receive and hold than objects. */
  readonly batches: readonly string[];
}

/** First the share that has been read, then each batch, and last all else. */
export type WorkerMessage =
  { share: number } | { batch: string } | { end: Omit<Backup, 'games'> | BackupFault };

function send(message: WorkerMessage): void {
  postMessage(message);
}

function read(text: string): void {
  let done = 0;
  const backup = parseBackup(text, (share) => done++ % BATCH === 0 && send({ share }));
  if (typeof backup === 'string') return send({ end: backup });
  const { games, ...rest } = backup;
  for (let from = 0; from < games.length; from += BATCH)
    send({ batch: JSON.stringify(games.slice(from, from + BATCH)) });
  send({ end: rest });
}

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  data.text().then(read, () => send({ end: 'unreadable' }));
});
