import { createGameStore, reduce, type Game } from '@2048/react';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { atEnd } from '../games/facts.js';
import { useShowGame } from './shown-game.js';

export interface Viewer {
  /** The game, at the position on show. */
  readonly game: Game;
  /** Goes to the nearest position that there is. */
  readonly goTo: (position: number) => void;
  readonly stepBy: (moves: number) => void;
}

/** Steps through a game, whatever its limit on undos. The menu acts on the whole game. */
export function useViewer(kind: 'replay' | 'review', whole: Game, start: number): Viewer {
  const [store] = useState(() => createGameStore({ game: atEnd(whole) }));
  const [viewed] = useState(() => createStore(() => reduce(whole, { type: 'seek', to: start })));
  useShowGame({ kind, store, viewed: viewed.getState });

  const goTo = useCallback(
    (position: number): void => {
      const to = Math.max(0, Math.min(position, whole.length));
      viewed.setState(reduce(viewed.getState(), { type: 'seek', to }), true);
    },
    [viewed, whole],
  );
  const stepBy = useCallback(
    (moves: number): void => goTo(viewed.getState().position + moves),
    [viewed, goTo],
  );
  return { game: useStore(viewed), goTo, stepBy };
}

/** Hears the page's keys, but for shortcuts and those behind a dialog. `act` says whether it took one. */
export function useViewerKeys(act: (event: KeyboardEvent) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || document.querySelector('dialog[open]')) return;
    if (act(event)) event.preventDefault();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
