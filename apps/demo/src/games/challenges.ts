import { ruleSetName } from '@2048/core';
import type { GameStore } from '@2048/react';
import * as v from 'valibot';
import type { Challenge } from './links/links.js';
import { countGames } from './statistics/counting.js';
import type { Format } from './format.js';
import { createStored } from '../ui/storage/stored.js';
import { skipPauseAtWin } from './own.js';
import { openSlot } from './slots.js';

/** Version 1 listed the slots, and had not kept their links. */
function toVersion2(data: unknown): unknown {
  return Object.fromEntries(v.parse(v.array(v.string()), data).map((slot) => [slot, '']));
}

/** The link of each challenge that has been played, by its slot. Only the link has the score to beat. */
export const challengesFormat: Format<Readonly<Partial<Record<string, string>>>> = {
  key: '2048:challenges',
  migrations: [toVersion2],
  shape: v.record(v.string(), v.string()),
  empty: {},
};

export const storedChallenges = createStored(challengesFormat);

type Deal = Pick<Challenge, 'seed' | 'rules' | 'mode'>;

/** As in `challenge:4x4-2048-0.1-merges-"seed"`, with `+` and any mode but Classic before the seed. */
export function slotOf({ seed, rules, mode }: Deal): string {
  const name = ruleSetName(rules).replace('-', `-${rules.target}-`);
  return `challenge:${mode === 'classic' ? name : `${name}+${mode}`}-${JSON.stringify(seed)}`;
}

function rememberLink(slot: string): void {
  const fragment = location.hash.slice(1);
  const { value, update } = storedChallenges.getState();
  if (fragment.startsWith('challenge') && value[slot] !== fragment)
    update((links) => ({ ...links, [slot]: fragment }));
}

/** Each challenge has a slot of its own, where starting over deals the same tiles again. */
export function openChallenge({ seed, rules, mode }: Deal): GameStore {
  const slot = slotOf({ seed, rules, mode });
  return openSlot(slot, { seed, rules, newGame: 'same-tiles' }, (store) => {
    skipPauseAtWin(store, mode);
    countGames(store, 'challenge', mode);
    store.getState().listen(({ cause }) => cause === 'move' && rememberLink(slot));
  });
}
