import type { GameStore } from '@2048/react';
import { useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';

export const SPEEDS = [1, 2, 4, 16, 64, 256];

const MOVE_MS = 250;
const FRAME_MS = 16;

export interface Playback {
  readonly playing: boolean;
  readonly speed: number;
  /** How long each move is on show. */
  readonly moveMs: number;
  readonly setSpeed: (speed: number) => void;
  readonly toggle: () => void;
  /** Pauses, and goes to the nearest position that there is. */
  readonly goTo: (position: number) => void;
  readonly stepBy: (moves: number) => void;
}

export function usePlayback(store: GameStore): Playback {
  const [started, setStarted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const atEnd = useStore(store, ({ game }) => !game.canRedo);
  const playing = started && !atEnd;
  const moveMs = MOVE_MS / speed;

  useEffect(() => {
    if (!playing) return undefined;
    // Faster than the screen can show, each tick skips ahead.
    const stride = Math.max(1, Math.round(FRAME_MS / moveMs));
    const timer = setInterval(() => {
      const { game, seek } = store.getState();
      seek(Math.min(game.position + stride, game.length));
    }, moveMs * stride);
    return () => clearInterval(timer);
  }, [store, playing, moveMs]);

  const goTo = useCallback(
    (position: number): void => {
      const { game, seek } = store.getState();
      setStarted(false);
      seek(Math.max(0, Math.min(position, game.length)));
    },
    [store],
  );

  return {
    playing,
    speed,
    moveMs,
    setSpeed,
    goTo,
    stepBy: (moves) => goTo(store.getState().game.position + moves),
    toggle(): void {
      if (atEnd) goTo(0);
      setStarted(!playing);
    },
  };
}
