'use client';

import { createContext, useSyncExternalStore } from 'react';
import type { GameStore, GameStoreState } from '../store/state.js';
import { useProvided } from '../view/frame-context.js';

export const StoreContext = createContext<GameStore | null>(null);

/** `user` names the part that asks, for the error when it is outside a game. */
export function useGameStore(user: string): GameStore {
  return useProvided(StoreContext, user);
}

/** As zustand's `useStore`, whose import of all of React a bundler cannot trim. */
export function useStore<Selected>(
  store: GameStore,
  select: (state: GameStoreState) => Selected,
): Selected {
  return useSyncExternalStore(
    store.subscribe,
    () => select(store.getState()),
    () => select(store.getInitialState()),
  );
}

/** Reads from the nearest game's store, and renders again when the selected value changes. */
export function useGame<Selected>(selector: (state: GameStoreState) => Selected): Selected {
  return useStore(useGameStore('useGame'), selector);
}
