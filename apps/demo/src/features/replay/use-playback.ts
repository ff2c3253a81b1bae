import { useCallback, useEffect, useState } from 'react';
import { useViewerKeys, type Viewer } from '../../screen/use-viewer.js';

export const SPEEDS = [1, 2, 4, 16, 64, 256];

const MOVE_MS = 250;
const FRAME_MS = 16;

/** Its `goTo` and `stepBy` pause too. */
export interface Playback extends Viewer {
  readonly playing: boolean;
  readonly speed: number;
  /** How long each move is on show. */
  readonly moveMs: number;
  readonly setSpeed: (speed: number) => void;
  readonly toggle: () => void;
}

/** Plays a game through. Left and right step, and Space plays or pauses unless a button has it. */
export function usePlayback({ game, goTo: jumpTo, stepBy: advance }: Viewer): Playback {
  const [started, setStarted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const atEnd = game.position === game.length;
  const playing = started && !atEnd;
  const moveMs = MOVE_MS / speed;

  useEffect(() => {
    if (!playing) return undefined;
    // Faster than the screen can show, each tick skips ahead.
    const stride = Math.max(1, Math.round(FRAME_MS / moveMs));
    const timer = setInterval(() => advance(stride), moveMs * stride);
    return () => clearInterval(timer);
  }, [advance, playing, moveMs]);

  const goTo = useCallback(
    (position: number): void => {
      setStarted(false);
      jumpTo(position);
    },
    [jumpTo],
  );

  function stepBy(moves: number): void {
    setStarted(false);
    advance(moves);
  }

  function toggle(): void {
    if (atEnd) jumpTo(0);
    setStarted(!playing);
  }

  useViewerKeys(({ key, target }) => {
    if (key === ' ' && !(target instanceof HTMLButtonElement)) toggle();
    else if (key === 'ArrowLeft') stepBy(-1);
    else if (key === 'ArrowRight') stepBy(1);
    else return false;
    return true;
  });

  return { game, playing, speed, moveMs, setSpeed, goTo, stepBy, toggle };
}
