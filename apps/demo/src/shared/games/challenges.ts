import { ruleSetName } from '@2048/core';
import type { GameStore } from '@2048/react';
import * as v from 'valibot';
import type { Challenge } from '../links/links.js';
import { countGames } from '../statistics/counting.js';
import type { Format } from '../storage/format.js';
import { createStored } from '../storage/stored.js';
import { openSlot } from './slots.js';

/** Version 1 listed the slots, and had not kept their links. */
function toVersion2(data: unknown): unknown {
  return Object.fromEntries(v.parse(v.array(v.string()), data).map((slot) => [slot, '']));
}

/** The link of each challenge that has been played, by its slot. It alone has the score to beat. */
export const challengesFormat: Format<Readonly<Partial<Record<string, string>>>> = {
  key: '2048:challenges',
  migrations: [toVersion2],
  shape: v.record(v.string(), v.string()),
  empty: {},
};

export const storedChallenges = createStored(challengesFormat);

/** As in `challenge:4x4-2048-0.1-merges-"seed"`. */
export function slotOf({ seed, rules }: Pick<Challenge, 'seed' | 'rules'>): string {
  return `challenge:${ruleSetName(rules).replace('-', `-${rules.target}-`)}-${JSON.stringify(seed)}`;
}

function rememberLink(slot: string): void {
  const fragment = location.hash.slice(1);
  const { value, update } = storedChallenges.getState();
  if (fragment.startsWith('challenge') && value[slot] !== fragment)
    update((links) => ({ ...links, [slot]: fragment }));
}

/** Each challenge has a slot of its own, where starting over deals the same tiles again. */
export function openChallenge({ seed, rules }: Pick<Challenge, 'seed' | 'rules'>): GameStore {
  const slot = slotOf({ seed, rules });
  return openSlot(slot, { seed, rules, newGame: 'same-tiles' }, (store) => {
    countGames(store, 'challenge');
    store.getState().listen(({ cause }) => cause === 'move' && rememberLink(slot));
  });
}
