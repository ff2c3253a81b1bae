'use client';

import { createContext } from 'react';
import { useStore } from 'zustand';
import type { GameStore, GameStoreState } from '../store/state.js';
import { useProvided } from '../view/frame-context.js';

export const StoreContext = createContext<GameStore | null>(null);

/** `user` names the part that asks, for the error when it is outside a game. */
export function useGameStore(user: string): GameStore {
  return useProvided(StoreContext, user);
}

/** Reads from the nearest game's store, and renders again when the selected value changes. */
export function useGame<Selected>(selector: (state: GameStoreState) => Selected): Selected {
  return useStore(useGameStore('useGame'), selector);
}
