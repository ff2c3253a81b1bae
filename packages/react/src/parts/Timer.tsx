'use client';

import { forwardRef, useState } from 'react';
import { timerLabels } from '../labels/parts.js';
import { timeLeft } from '../store/records/clock.js';
import type { GameStore } from '../store/state.js';
import { timePlayed, timersOf } from '../store/timers.js';
import { Stat } from '../view/controls.js';
import { useLabels } from '../view/frame-context.js';
import { useBeforePaint } from '../view/hooks.js';
import type { DivProps } from '../view/props.js';
import { useGameStore } from './store-context.js';

export interface TimerProps extends DivProps {
  /** Counts down from this many milliseconds, and then ends the game. */
  limitMs?: number;
  /** Counts down to this moment, in milliseconds since 1970, and then ends the game. No pause moves it. */
  endsAt?: number;
  /** Counts real time from the first move, as a race does: hidden, paused or closed, it runs on. */
  realTime?: boolean;
}

/** As `0:07`, `12:07` or `1:02:07`. */
function formatTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (count: number): string => `${count}`.padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** The clock of a store's game as it stood at its latest tick. It renders again once a second. */
function useClock(store: GameStore): { ms: number; leftMs?: number } {
  const [shown, setShown] = useState<{ ms: number; leftMs?: number }>({ ms: 0 });

  // In an effect, since the server's HTML cannot know the time.
  useBeforePaint(() => {
    function show(): void {
      const { record, game } = store.getState();
      const leftMs = timeLeft(record.clock);
      // A game that has ended early keeps the time that it had left.
      const sinceEnd = game.ended && record.clock.endsAt ? Date.now() - record.playedAt : 0;
      setShown({
        ms: timePlayed(store),
        leftMs: leftMs < Infinity ? leftMs + sinceEnd : undefined,
      });
    }
    show();
    return timersOf(store).subscribe(show);
  }, [store]);

  return shown;
}

/** The milliseconds that the game's `Timer` has counted. It renders again once a second. */
export function useTimePlayed(): number {
  return useClock(useGameStore('useTimePlayed')).ms;
}

/** The time played, from the first move. With `limitMs` or `endsAt`, the time that is left. */
export const Timer = forwardRef<HTMLDivElement, TimerProps>(function Timer(
  { limitMs = Infinity, endsAt, realTime, children, ...props },
  ref,
) {
  const store = useGameStore('Timer');
  if (!(limitMs > 0)) throw new RangeError(`limitMs must be a number above 0, not ${limitMs}`);
  if (endsAt !== undefined && !Number.isFinite(endsAt))
    throw new RangeError(`endsAt must be a time in milliseconds since 1970, not ${endsAt}`);
  const say = useLabels(timerLabels);
  const { ms, leftMs = limitMs } = useClock(store);
  useBeforePaint(
    () => timersOf(store).add({ limitMs, endsAt, realTime }),
    [store, limitMs, endsAt, realTime],
  );

  const countsDown = leftMs < Infinity || endsAt !== undefined;
  const seconds = countsDown ? Math.ceil(Math.max(leftMs, 0) / 1000) : Math.floor(ms / 1000);
  return (
    <Stat
      role="timer"
      {...props}
      ref={ref}
      name="timer"
      caption={say(countsDown ? 'timeLeft' : 'time')}
      figure={seconds < Infinity ? formatTime(seconds) : '–:––'}
    >
      {countsDown && (
        <span className="g2048-spoken" aria-live="polite">
          {leftMs <= 0 && say('timeIsUp')}
        </span>
      )}
      {children}
    </Stat>
  );
});
