import type { GameStore } from '@2048/react';
import { openSlot, storageKeyOf } from '../play/stores.js';
import { countGames } from '../statistics/store.js';
import { createLedger } from '../storage/ledger.js';
import { challengesFormat, keepLatest, slotOf } from './challenges.js';
import type { Challenge } from './links.js';

const challengesLedger = createLedger(challengesFormat);

/** Keeps this challenge, and clears away the game of the oldest so that storage stays bounded. */
function keep(slot: string): void {
  const { refresh, update } = challengesLedger.getState();
  refresh();
  const before = challengesLedger.getState().value;
  update((slots) => keepLatest(slots, slot));
  const { value: kept, fault } = challengesLedger.getState();
  if (fault === 'blocked' || fault === 'newer') return;

  for (const dropped of before.filter((other) => !kept.includes(other))) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(storageKeyOf(dropped)));
    for (const key of keys) localStorage.removeItem(key);
  }
}

/** Each challenge has a slot of its own, where starting over deals the same tiles again. */
export function openChallenge(challenge: Challenge): GameStore {
  const { seed, rules } = challenge;
  const slot = slotOf(challenge);
  return openSlot(slot, { seed, rules }, (store) => {
    const { restart } = store.getState();
    store.setState({ restart: () => restart({ seed }) });
    countGames(store, 'challenge');
    keep(slot);
  });
}
