import type { GameStorage } from '@2048/react';

/** Wherever the host keeps a player's data: its API, IndexedDB, a native bridge. */
export interface Account {
  readAll(): Promise<Record<string, string>>;
  write(key: string, value: string): Promise<void>;
}

/** The game reads and writes at once, so it gets a copy in memory, and the account follows. */
export async function openStorage(
  account: Account,
  onError: (error: unknown) => void,
): Promise<GameStorage> {
  const entries = new Map(Object.entries(await account.readAll()));
  let writes = Promise.resolve();

  return {
    getItem: (key) => entries.get(key) ?? null,
    setItem(key, value) {
      entries.set(key, value);
      // One at a time, so that an old save never lands after a new one.
      writes = writes.then(() => account.write(key, value)).catch(onError);
    },
  };
}
