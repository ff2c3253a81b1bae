// A slot is one store under one storage key. It holds the game in hand, which is the one that its
// screen shows, and the earlier games that were put aside for it.

import { createGameStore, type GameStore, type GameStoreOptions } from '@2048/react';
import { WORTH_KEEPING } from './facts.js';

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
  // `navigator.storage` exists only in a secure context, and a refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
}

/** The store of the game that is kept in a slot. `prepare` runs once, when the slot is first opened. */
export function openSlot(
  slot: string,
  options: GameStoreOptions,
  prepare?: (store: GameStore) => void,
): GameStore {
  let store = stores.get(slot);
  if (!store) {
    store = createGameStore({ ...options, storageKey: storageKeyOf(slot) });
    stores.set(slot, store);
    store.getState().listen(({ after }) => after.length >= WORTH_KEEPING && askToPersist());
    prepare?.(store);
  }
  return store;
}

/** The stores that have been opened in this visit, by slot. */
export const openedSlots: ReadonlyMap<string, GameStore> = stores;

/** Takes up what other tabs have saved, and saves what this one has not. Do it before any decision. */
export function syncSlot(store: GameStore): void {
  const disconnect = store.getState().connect();
  disconnect();
}
