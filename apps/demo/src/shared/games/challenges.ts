import type { GameStore } from '@2048/react';
import * as v from 'valibot';
import type { Challenge } from '../links/links.js';
import { countGames } from '../statistics/counting.js';
import type { Format } from '../storage/format.js';
import { createStored } from '../storage/stored.js';
import { openSlot, storageKeyOf } from './slots.js';

const MAX_KEPT = 10;

/** The slots of the challenges whose games are kept, the latest first. */
export const challengesFormat: Format<readonly string[]> = {
  key: '2048:challenges',
  migrations: [],
  shape: v.array(v.pipe(v.string(), v.regex(/^challenge:.+"$/))),
  empty: [],
};

export function slotOf({ seed, rules }: Challenge): string {
  const { rows, cols, target, fourChance, scoring } = rules;
  return `challenge:${rows}x${cols}-${target}-${fourChance}-${scoring}-${JSON.stringify(seed)}`;
}

export function keepLatest(slots: readonly string[], slot: string): readonly string[] {
  return [slot, ...slots.filter((other) => other !== slot)].slice(0, MAX_KEPT);
}

const storedChallenges = createStored(challengesFormat);

/** Keeps this challenge, and clears away the game of the oldest so that storage stays bounded. */
function keep(slot: string): void {
  const { refresh, update } = storedChallenges.getState();
  refresh();
  const before = storedChallenges.getState().value;
  update((slots) => keepLatest(slots, slot));
  const { value: kept, fault } = storedChallenges.getState();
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
