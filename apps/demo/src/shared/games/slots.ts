import { createGameStore, type GameStore, type GameStoreOptions } from '@2048/react';
import { WORTH_KEEPING } from './facts.js';

// A slot is the place of one game in hand and of those put aside for it, under one storage key.

/** A challenge's slot ends in its quoted seed. In any other key, a colon begins the store's own suffix. */
const SLOT_KEY = /^2048:game:([^:]+|challenge:.+")$/s;

// Kept for the whole visit, so that where storage is blocked a change of screen still loses nothing.
const stores = new Map<string, GameStore>();
let askedToPersist = false;

export function storageKeyOf(slot: string): string {
  return `2048:game:${slot}`;
}

/** Asks, once a visit, that the browser not clear this site's storage to make room. */
function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  // Outside a secure context there is nobody to ask, and a refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
}

/** The store of the game that is kept in a slot. `prepare` runs once, when the slot is first opened. */
export function openSlot(
  slot: string,
  options: GameStoreOptions,
  prepare: (store: GameStore) => void,
): GameStore {
  let store = stores.get(slot);
  if (!store) {
    store = createGameStore({ ...options, storageKey: storageKeyOf(slot) });
    stores.set(slot, store);
    store.getState().listen(({ after }) => after.length >= WORTH_KEEPING && askToPersist());
    prepare(store);
  }
  return store;
}

export function openedSlot(slot: string): GameStore | undefined {
  return stores.get(slot);
}

/** Takes up what other tabs have saved, and saves what this one has not. Do it before any decision. */
export function syncSlot(store: GameStore): void {
  const disconnect = store.getState().connect();
  disconnect();
}

/** All that this site has in storage, which is nothing where that is blocked. */
export function storedEntries(): Map<string, string> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith('2048:'));
    return new Map(keys.map((key) => [key, localStorage.getItem(key) ?? '']));
  } catch {
    return new Map();
  }
}

/** Every slot that is stored, or has been opened in this visit. */
export function slotsInUse(): string[] {
  const stored = [...storedEntries().keys()].flatMap((key) => SLOT_KEY.exec(key)?.[1] ?? []);
  return [...stores.keys(), ...stored];
}
