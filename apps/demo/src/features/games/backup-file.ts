import * as v from 'valibot';
import { wholeNumber } from '../../games/format.js';

const FORMAT = '2048-backup';
const VERSION = 1;

const heading = v.object({ format: v.literal(FORMAT), version: wholeNumber(1) });
const content = v.object({
  games: v.array(v.object({ slot: v.string(), save: v.string(), inHand: v.boolean() })),
  /** Every other entry of storage, by its key. Each carries its own version. */
  entries: v.record(v.pipe(v.string(), v.startsWith('2048:')), v.string()),
});

export type Backup = v.InferOutput<typeof content>;
export type BackupFault = 'not-a-backup' | 'damaged' | 'newer';

export function formatBackup(backup: Backup): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

export function parseBackup(text: string): Backup | BackupFault {
  try {
    const data: unknown = JSON.parse(text);
    if (v.parse(heading, data).version > VERSION) return 'newer';
    return v.parse(content, data);
  } catch {
    return text.includes(`"${FORMAT}"`) ? 'damaged' : 'not-a-backup';
  }
}
