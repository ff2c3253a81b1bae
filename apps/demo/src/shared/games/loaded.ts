import { createGame, type Game, type Seed } from '@2048/core';
import type { GameStore, GameStoreState } from '@2048/react';
import { leaveFor } from '../navigation/place.js';
import { isSealed } from './seal.js';
import { openSlot } from './slots.js';

const CLEARED = 'nothing is loaded';

/** A store always has a game. These are the seeds of the ones that stand in an empty slot. */
const standIns = new Set<Seed>([CLEARED]);

/** Games from outside have a slot of their own: they replace no other game, and are never counted. */
export function openLoaded(): GameStore {
  return openSlot('loaded', { newGame: 'same-tiles' }, (store) => {
    const { game, cause } = store.getState();
    if (cause === 'restart') standIns.add(game.seed);
  });
}

export function holdsGame({ game }: GameStoreState): boolean {
  return !standIns.has(game.seed);
}

export function clearLoaded(): void {
  openLoaded()
    .getState()
    .load(createGame({ seed: CLEARED }));
}

/** Plays on in a copy of a game. One with the tiles of an unfinished daily game leads to that. */
export function playLoaded(game: Game): void {
  if (isSealed(game)) return leaveFor('daily');
  openLoaded().getState().load(game);
  leaveFor('loaded');
}
