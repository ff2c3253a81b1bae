import { createGameStore, type GameStore } from '@2048/react';
import { rulesIn, type Settings } from './attributes.js';

/** The element holds its own store, so that nothing is lost while it is out of the page. */
export interface HeldStore {
  readonly store: GameStore;
  /** The settings that the store has been brought in line with. */
  readonly settings: Settings;
}

const dealOf = (settings: Settings): string => JSON.stringify([settings.seed, rulesIn(settings)]);

/** Opens a store for each storage key, and starts a new game in it when the seed or a rule changes. */
export function updateStore(held: HeldStore | undefined, settings: Settings): HeldStore {
  const { seed, storageKey, undo, newGame } = settings;
  const rules = rulesIn(settings);
  if (!held || held.settings.storageKey !== storageKey)
    return { store: createGameStore({ seed, rules, storageKey, undo, newGame }), settings };

  const { configure, restart } = held.store.getState();
  configure({ undo, newGame });
  if (dealOf(held.settings) !== dealOf(settings)) {
    configure({ seed, rules });
    restart({ seed, rules });
  }
  return { store: held.store, settings };
}
