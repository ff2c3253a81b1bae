import type { GameStore } from '@2048/react';
import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';

/** The game on show, and what kind of game it is. Panels act on it. */
export interface ShownGame {
  readonly kind: 'own' | 'daily' | 'challenge' | 'loaded' | 'replay' | 'review' | 'practice';
  readonly store: GameStore;
}

const shown = createStore<ShownGame | null>(() => null);

/** Makes a screen's game the one that the menu and its panels act on. Without one, none opens. */
export function useShowGame({ kind, store }: ShownGame): void {
  useLayoutEffect(() => {
    shown.setState({ kind, store }, true);
    return () => shown.setState(null, true);
  }, [kind, store]);
}

export function useShownGame(): ShownGame | null {
  return useStore(shown);
}
