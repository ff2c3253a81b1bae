import { createGameStore, type GameStore, type GameStoreOptions } from '@2048/react';

// Kept for the whole visit, so that where storage is blocked a change of screen still loses nothing.
const stores = new Map<string, GameStore>();

export function storageKeyOf(slot: string): string {
  return `2048:game:${slot}`;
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
    prepare(store);
  }
  return store;
}
