// The store reads its own entries, of any age, so old games get the ids and clocks that it gives them.

import { createGameStore, type GameStorage, type GameStoreState } from '@2048/react';
import { describe, gameOf, type ArchivedGame } from '../archive/archived-game.js';
import { optionsOf, storageKeyOf } from '../slot-names.js';
import { listsIn, type Entries } from './old-lists.js';

export const SLOT_NAME = /^(daily|loaded|practice|(?:[2-9]|10)x(?:[2-9]|10)-[^:]+|challenge:.+")$/s;

export function slotsIn(entries: Entries): string[] {
  const prefix = storageKeyOf('');
  return Object.keys(entries)
    .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
    .filter((name) => SLOT_NAME.test(name));
}

function readOnly(entries: Entries): GameStorage {
  return { getItem: (key) => entries[key] ?? null, setItem: () => {} };
}

export function readSlot(slot: string, entries: Entries): GameStoreState {
  const sample = gameOf({ save: entries[storageKeyOf(slot)] ?? '' });
  return createGameStore({ ...optionsOf(slot, sample), storage: readOnly(entries) }).getState();
}

/** A save that was kept outside its slot, with its clock if the slot still had that. */
export function readSave(slot: string, save: string, entries: Entries): ArchivedGame | undefined {
  if (!save || !SLOT_NAME.test(slot)) return undefined;
  const storageKey = storageKeyOf(slot);
  const clocks = `${storageKey}:times:v1`;
  const storage = readOnly({ [storageKey]: save, [clocks]: entries[clocks] });
  const { record, storageError } = createGameStore({ storageKey, storage }).getState();
  return storageError ? undefined : describe(slot, record, false);
}

/** The lists and slots that cannot be read, and the copies that were made of such texts. */
export function unreadableIn(entries: Entries): Entries {
  const slots = slotsIn(entries).filter((slot) => readSlot(slot, entries).storageError);
  const keys = [...listsIn(entries).unreadable, ...slots.map(storageKeyOf)];
  const isUnreadable = (key: string): boolean =>
    /^2048:.*:unreadable:\d+$/s.test(key) || keys.some((each) => `${key}:`.startsWith(`${each}:`));
  return Object.fromEntries(Object.entries(entries).filter(([key]) => isUnreadable(key)));
}
