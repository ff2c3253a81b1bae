import { createGameStore, type GameStore, type GameStoreOptions } from '@2048/react';
import { WORTH_KEEPING } from './facts.js';

// A slot is the place of one game in hand and of those put aside for it, under one storage key.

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

export function openedSlots(): Iterable<string> {
  return stores.keys();
}
