import { createGame, type Seed } from '@2048/core';
import type { GameStore, GameStoreState } from '@2048/react';
import { openSlot } from './slots.js';

const CLEARED = 'nothing is loaded';

/** A store always has a game, so an empty slot holds a placeholder. These are the placeholders' seeds. */
const placeholders = new Set<Seed>([CLEARED]);

/** Games from outside have a slot of their own: they replace no other game, and are never counted. */
export function openLoaded(): GameStore {
  return openSlot('loaded', { newGame: 'same-tiles' }, (store) => {
    const { game, cause } = store.getState();
    // Storage had no game, so the store has dealt one of its own.
    if (cause === 'restart') placeholders.add(game.seed);
  });
}

export function holdsGame({ game }: GameStoreState): boolean {
  return !placeholders.has(game.seed);
}

export function clearLoaded(): void {
  openLoaded()
    .getState()
    .load(createGame({ seed: CLEARED }));
}
