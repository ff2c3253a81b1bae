'use client';

import { forwardRef, useEffect, useState } from 'react';
import { timerLabels } from '../labels/parts.js';
import { clockOf } from '../store/clock.js';
import { Stat } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import { useBeforePaint } from '../view/hooks.js';
import type { DivProps } from '../view/props.js';
import { useGameStore } from './store-context.js';

export interface TimerProps extends DivProps {
  /** Counts down from this many milliseconds, and then ends the game. */
  limitMs?: number;
}

/** As `0:07`, `12:07` or `1:02:07`. */
function formatTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (count: number): string => `${count}`.padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** The milliseconds that the game's `Timer` has counted. It renders again once a second. */
export function useTimePlayed(): number {
  const store = useGameStore('useTimePlayed');
  const [ms, setMs] = useState(0);

  // In an effect, since the server's HTML cannot know a stored time.
  useBeforePaint(() => {
    const clock = clockOf(store);
    const show = (): void => setMs(clock.read());
    show();
    return clock.subscribe(show);
  }, [store]);

  return ms;
}

/** The time played, from the first move. It stops while the game is paused or its tab is hidden. */
export const Timer = forwardRef<HTMLDivElement, TimerProps>(function Timer(
  { limitMs = Infinity, children, ...props },
  ref,
) {
  const store = useGameStore('Timer');
  if (!(limitMs > 0)) throw new RangeError(`limitMs must be a number above 0, not ${limitMs}`);
  const say = useLabels(timerLabels);
  const { paused } = useFrame();
  const ms = useTimePlayed();
  useEffect(() => clockOf(store).hold({ limitMs, paused }), [store, limitMs, paused]);

  const countsDown = limitMs < Infinity;
  const seconds = countsDown ? Math.ceil(Math.max(limitMs - ms, 0) / 1000) : Math.floor(ms / 1000);
  return (
    <Stat
      role="timer"
      {...props}
      ref={ref}
      name="timer"
      caption={say(countsDown ? 'timeLeft' : 'time')}
      figure={formatTime(seconds)}
    >
      {countsDown && (
        <span className="g2048-spoken" aria-live="polite">
          {ms >= limitMs && say('timeIsUp')}
        </span>
      )}
      {children}
    </Stat>
  );
});
