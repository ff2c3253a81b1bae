import type { Game, GameStore } from '@2048/react';
import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Mode, ModeName } from '../games/modes.js';

/** The game on show, and what kind of game it is. Panels act on it. */
export interface ShownGame {
  readonly kind: 'own' | 'daily' | 'challenge' | 'loaded' | 'review' | 'practice';
  readonly store: GameStore;
  /** Absent for a game from outside, which is played in no mode. */
  readonly mode?: ModeName;
  /** In a review the store holds the whole game, and this gives the position on show. */
  readonly viewed?: () => Game;
  /** The editor's board has no tile, which no game can hold. */
  readonly blank?: boolean;
}

/** The row of `MODES` that the game on show is played under. A review is watched as a loaded game. */
export function modeShown({ kind, mode }: Pick<ShownGame, 'kind' | 'mode'>): Mode {
  return mode ?? (kind === 'daily' || kind === 'practice' ? kind : 'loaded');
}

const shown = createStore<ShownGame | null>(() => null);

/** Makes a screen's game the one that the menu and its panels act on. With no such game, no panel opens. */
export function useShowGame({ kind, store, mode, viewed, blank }: ShownGame): void {
  useLayoutEffect(() => {
    shown.setState({ kind, store, mode, viewed, blank }, true);
    return () => shown.setState(null, true);
  }, [kind, store, mode, viewed, blank]);
}

export function isGameShown(): boolean {
  return shown.getState() !== null;
}

export function useShownGame(): ShownGame | null {
  return useStore(shown);
}
