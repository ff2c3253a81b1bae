'use client';

import { forwardRef, useEffect } from 'react';
import { useStore } from 'zustand';
import { StoreContext } from './store-context.js';
import type { GameStore, GameStoreOptions } from '../store/state.js';
import { Events, type GameEvents } from './Events.js';
import { useRootStore } from './use-root-store.js';
import { Frame, type ViewProps } from '../view/Frame.js';

interface WithOptions extends GameStoreOptions {
  store?: undefined;
}

interface WithStore extends Partial<Record<keyof GameStoreOptions, undefined>> {
  /** A store from `createGameStore`, in place of the options that would make one. */
  store: GameStore;
}

export type GameProps = ViewProps & GameEvents & (WithOptions | WithStore);

/** Holds one game for the parts inside it, and gives them their theme, labels and keys. */
export const GameRoot = forwardRef<HTMLDivElement, GameProps>(function GameRoot(props, ref) {
  const { store: given, seed, rules, game, storageKey, storage, undo, newGame, ...rest } = props;
  const { onStart, onMove, onWin, onGameOver, onRestore, onStorageError, ...view } = rest;
  const store = useRootStore(given, { seed, rules, game, storageKey, storage, undo, newGame });
  const status = useStore(store, (state) => state.game.status);
  const { paused } = view;
  useEffect(() => store.getState().configure({ paused }), [store, paused]);

  return (
    <StoreContext.Provider value={store}>
      <Events {...{ store, onStart, onMove, onWin, onGameOver, onRestore, onStorageError }} />
      <Frame
        {...view}
        rootRef={ref}
        status={status}
        attempt={(direction) => store.getState().move(direction) || status !== 'playing'}
      />
    </StoreContext.Provider>
  );
});
