import { createRules } from '@2048/core';
import { useEffect, useRef, useState } from 'react';
import { createGameStore } from '../store/create-store.js';
import type { GameStore, GameStoreOptions } from '../store/state.js';

/** The host's store, or else one of our own that follows the options as they change. */
export function useRootStore(given: GameStore | undefined, options: GameStoreOptions): GameStore {
  const { seed, rules, storageKey, undo, newGame } = options;
  const open = (): { store: GameStore; given?: GameStore; storageKey?: string } => ({
    store: given ?? createGameStore(options),
    given,
    storageKey,
  });
  const [held, setHeld] = useState(open);
  if (held.given !== given || held.storageKey !== storageKey) setHeld(open());
  const { store } = held;

  const fullRules = createRules(rules);
  // As text, so that an equal inline object of rules is no change.
  const deal = JSON.stringify([seed, fullRules]);
  const dealt = useRef({ store, deal });

  useEffect(() => {
    // A store that has just been made already has this seed and these rules.
    const changed = dealt.current.store === store && dealt.current.deal !== deal;
    dealt.current = { store, deal };
    if (given) return;
    const { configure, restart } = store.getState();
    configure({ undo, newGame });
    if (!changed) return;
    configure({ seed, rules: fullRules });
    restart({ seed, rules: fullRules });
  });

  useEffect(() => store.getState().connect(), [store]);
  return store;
}
