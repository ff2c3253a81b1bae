/** Where a game is kept. `localStorage` and `sessionStorage` both fit. */
export interface GameStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** The entries under one storage key, each named by what follows the key. `get` and `set` throw if storage does. */
export interface ScopedStorage {
  readonly key: string;
  /** '' if there is no such entry. */
  readonly get: (suffix: string) => string;
  readonly set: (suffix: string, text: string) => void;
}

/** A programmer's mistake. It is thrown on, where any other fault of storage is only reported. */
export class AsyncStorageError extends TypeError {}

export function scopeStorage(storageKey: string, storage?: GameStorage): ScopedStorage {
  // Merely naming `localStorage` throws where it is blocked, so it is named at each use.
  function get(suffix: string): string {
    const text: unknown = (storage ?? localStorage).getItem(storageKey + suffix) ?? '';
    if (typeof text === 'string') return text;
    throw new AsyncStorageError(
      'storage.getItem must return a string or null, not a promise. For a backend, use syncGame',
    );
  }

  function set(suffix: string, text: string): void {
    if (get(suffix) !== text) (storage ?? localStorage).setItem(storageKey + suffix, text);
  }

  return { key: storageKey, get, set };
}

/** Undefined for an entry that is missing or damaged. */
export function parseJson<Value>(text: string): Value | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}
