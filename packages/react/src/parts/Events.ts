import type { Direction, Game } from '@2048/core';
import { useRef } from 'react';
import type { GameChange, GameStore, StorageError } from '../store/state.js';
import { useBeforePaint, useLatest } from '../view/hooks.js';

export interface GameEvents {
  /** After a game's first turn, and before `onMove`. */
  onStart?: (game: Game) => void;
  /** After each move that changed the board. Never for an undo, redo, seek or load. */
  onMove?: (direction: Direction, game: Game) => void;
  /** After the move that reaches the target. */
  onWin?: (game: Game) => void;
  /** When the game ends: with no move left, at `maxMoves`, or by `end`. */
  onGameOver?: (game: Game) => void;
  /** When a game comes from storage, another tab, a backend, Load or Bring back. It may have ended. */
  onRestore?: (game: Game) => void;
  /** Once for each storage fault. The game plays on, and tells the player too. */
  onStorageError?: (error: StorageError) => void;
}

function fire({ before, cause, after }: GameChange, events: GameEvents): void {
  if (cause === 'load') events.onRestore?.(after);
  const isTurn = cause === 'move' || cause === 'swap' || cause === 'remove';
  if (!isTurn && cause !== 'end') return;
  const { lastMove, won, over } = after.state;
  if (isTurn && before.length === 0) events.onStart?.(after);
  if (isTurn && lastMove) events.onMove?.(lastMove.direction, after);
  if (isTurn && won && !before.state.won) events.onWin?.(after);
  if (over && !before.state.over) events.onGameOver?.(after);
}

/**
 * Calls the host's event props. It is a component, placed ahead of the game's children, because
 * effects run in that order: so it is listening before any of them can move.
 */
export function Events({ store, ...events }: GameEvents & { store: GameStore }): null {
  const latest = useLatest(events);
  const lastToldError = useRef<StorageError | null>(null);
  const toldStore = useRef<GameStore | null>(null);

  useBeforePaint(() => {
    const { game, cause, listen } = store.getState();
    // A store reads storage as it is made, before anything can listen.
    const isRestored = cause === 'load' && game !== store.getInitialState().game;
    if (isRestored && toldStore.current !== store) latest.current.onRestore?.(game);
    toldStore.current = store;
    return listen((change) => fire(change, latest.current));
  }, [store, latest]);

  useBeforePaint(() => {
    function tellOfStorage(): void {
      const { storageError } = store.getState();
      if (!storageError || storageError === lastToldError.current) return;
      lastToldError.current = storageError;
      latest.current.onStorageError?.(storageError);
    }
    tellOfStorage();
    return store.subscribe(tellOfStorage);
  }, [store, latest]);

  return null;
}
