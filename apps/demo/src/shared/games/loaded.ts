import { reduce, type Game } from '@2048/core';
import type { GameStore, GameStoreState } from '@2048/react';
import { leaveFor } from '../navigation/place.js';
import { openSlot } from './slots.js';

/** Games from outside have a slot of their own: they replace no other game, and are never counted. */
export function openLoaded(): GameStore {
  return openSlot('loaded', {}, (store) => {
    const { load } = store.getState();
    store.setState({ restart: () => load(reduce(store.getState().game, { type: 'seek', to: 0 })) });
  });
}

/** An empty slot deals itself a new game, which is the only restart that this one ever sees. */
export function holdsGame({ cause }: GameStoreState): boolean {
  return cause !== 'restart';
}

export function playLoaded(game: Game): void {
  openLoaded().getState().load(game);
  leaveFor('loaded');
}
