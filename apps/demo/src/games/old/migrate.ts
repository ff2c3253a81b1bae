import type { Database } from '../archive/database.js';

const DONE = { topic: 'archive', key: 'migrated', writtenAt: 0, data: true };
const OLD_LIST = /^2048:(statistics|splits|daily|challenges|restored)$/;

/** All of this site's entries in localStorage, or none if that is blocked. */
export function storedEntries(): Record<string, string> {
  try {
    const all = Object.entries<string>(localStorage);
    return Object.fromEntries(all.filter(([key]) => key.startsWith('2048:')));
  } catch {
    return {};
  }
}

/** Moves what old releases stored into the archive. Old games always get the same ids, so two tabs can do this at once. */
export async function migrate(database: Database): Promise<void> {
  const entries = storedEntries();
  const again = (await database.get('notes', [DONE.topic, DONE.key])) !== undefined;
  // A tab that still runs an old release may write its lists anew.
  const isOld = (key: string): boolean =>
    OLD_LIST.test(key) || (!again && key.startsWith('2048:game:'));
  if (Object.keys(entries).some(isOld))
    await (await import('./move-in.js')).moveIn(database, entries, again, DONE);
  else if (!again) await database.put('notes', DONE);
}
