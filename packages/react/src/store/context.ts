'use client';

import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { GameStore, GameStoreState } from './state.js';

export const StoreContext = createContext<GameStore | null>(null);

/** The nearest store. `user` names the part that asks, for the error when there is none. */
export function useGameStore(user: string): GameStore {
  const store = useContext(StoreContext);
  if (!store) throw new Error(`${user} must be used inside GameRoot or Game2048`);
  return store;
}

/** Reads from the nearest game's store, and renders again when the selected value changes. */
export function useGame<Selected>(selector: (state: GameStoreState) => Selected): Selected {
  return useStore(useGameStore('useGame'), selector);
}
