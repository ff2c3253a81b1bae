import { joinNotes, transact, type Database } from '../archive/database.js';
import { archiveStatus } from '../archive/status.js';

const DONE = { topic: 'archive', key: 'migrated', writtenAt: 0, data: true };
const OLD_LIST = /^2048:(statistics|splits|daily|challenges|restored)$/;

function storedEntries(): Record<string, string> {
  try {
    return Object.fromEntries(Object.entries<string>(localStorage));
  } catch {
    return {};
  }
}

/**
 * Moves what old releases stored into the archive, in one transaction, and only then deletes their
 * lists. Old games always get the same ids, so two tabs can do this at once.
 */
export async function migrate(database: Database): Promise<void> {
  const entries = storedEntries();
  const again = (await database.get('notes', [DONE.topic, DONE.key])) !== undefined;
  // A tab that still runs an old release may write its lists anew.
  const isOld = (key: string): boolean =>
    OLD_LIST.test(key) || (!again && key.startsWith('2048:game:'));
  if (!Object.keys(entries).some(isOld)) {
    if (!again) await database.put('notes', DONE);
    return;
  }

  const { readOld, addOld } = await import('./move-in.js');
  const { games, notes, keys, hasUnreadable } = readOld(entries, again);
  archiveStatus.setState({ hasUnreadable });
  await transact(
    database,
    async (writing) => {
      await addOld(writing, games);
      await joinNotes(writing, [...notes, DONE]);
    },
    { durability: 'strict' },
  );
  for (const key of keys)
    if (localStorage.getItem(key) === entries[key]) localStorage.removeItem(key);
}
