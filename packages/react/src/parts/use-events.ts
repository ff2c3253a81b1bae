import type { Direction, Game } from '@2048/core';
import { useEffect, useRef } from 'react';
import { useLatest } from '../view/use-latest.js';
import type { GameStore, StorageError } from '../store/state.js';

export interface GameEvents {
  /** After each move that changed the board. Never for an undo, redo, seek or load. */
  onMove?: (direction: Direction, game: Game) => void;
  /** After the move that reaches the target. */
  onWin?: (game: Game) => void;
  /** After the move that leaves no other. */
  onGameOver?: (game: Game) => void;
  /** Once for each storage fault. The game plays on, and tells the player too. */
  onStorageError?: (error: StorageError) => void;
}

/** Listens to the store itself, so that no move is missed when React joins renders. */
export function useEvents(store: GameStore, events: GameEvents): void {
  const latest = useLatest(events);
  const told = useRef<StorageError | null>(null);

  useEffect(() => {
    function tellOfStorage(): void {
      const { storageError } = store.getState();
      if (!storageError || storageError === told.current) return;
      told.current = storageError;
      latest.current.onStorageError?.(storageError);
    }

    tellOfStorage();
    // Not the store's own previous state, which repeats when a listener acts on the store.
    let seen = store.getState().game;
    return store.subscribe(({ game, cause }) => {
      const before = seen;
      seen = game;
      tellOfStorage();
      const { lastMove, won, over } = game.state;
      if (game === before || cause !== 'move' || !lastMove) return;
      const { onMove, onWin, onGameOver } = latest.current;
      onMove?.(lastMove.direction, game);
      if (won && !before.state.won) onWin?.(game);
      if (over) onGameOver?.(game);
    });
  }, [store, latest]);
}
