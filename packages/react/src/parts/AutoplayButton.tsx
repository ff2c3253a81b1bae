'use client';

import type { Game } from '@2048/core';
import { forwardRef, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { coachLabels } from '../labels/parts.js';
import { Button, Notice } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import { useLatest } from '../view/hooks.js';
import { autoplay } from './autoplay.js';
import type { CoachButtonProps } from './coach.js';
import { useGameStore } from './store-context.js';

export interface AutoplayButtonProps extends CoachButtonProps {
  /** Moves a second, at most. Default 6. `Infinity` plays as fast as the coach answers. */
  speed?: number;
}

/** Lets the coach play until the player moves. A game that it has moved in never sets the best score. */
export const AutoplayButton = forwardRef<HTMLButtonElement, AutoplayButtonProps>(
  function AutoplayButton({ coach, speed = 6, ...props }, ref) {
    const store = useGameStore('AutoplayButton');
    if (!(speed > 0)) throw new RangeError(`speed must be a number above 0, not ${speed}`);
    const say = useLabels(coachLabels);
    const over = useStore(store, ({ game }) => game.state.over);
    const settings = useLatest({ coach, speed });
    const [phase, setPhase] = useState<'idle' | 'playing' | 'failed'>('idle');
    // Autoplay stops when the host gives the game another store.
    const [playedStore, setPlayedStore] = useState(store);
    if (playedStore !== store) {
      setPlayedStore(store);
      setPhase('idle');
    }
    const playing = phase === 'playing';
    const { paused } = useFrame();
    /** The game as it was when a pause, or a hidden `<Activity>`, suspended autoplay. */
    const suspendedAt = useRef<Game | null>(null);

    useEffect(() => {
      if (!playing || paused) return undefined;
      const controller = new AbortController();
      const { signal } = controller;
      const stop = (): void => setPhase('idle');
      signal.addEventListener('abort', stop);
      // It does not resume a game that has changed meanwhile.
      if (suspendedAt.current && suspendedAt.current !== store.getState().game) controller.abort();
      autoplay(store, () => settings.current, controller).then(
        () => signal.aborted || stop(),
        () => signal.aborted || setPhase('failed'),
      );
      return () => {
        signal.removeEventListener('abort', stop);
        controller.abort();
        suspendedAt.current = store.getState().game;
      };
    }, [playing, paused, store, settings]);

    function toggle(): void {
      suspendedAt.current = null;
      store.getState().keepPlaying();
      setPhase(playing ? 'idle' : 'playing');
    }

    return (
      <>
        <Button
          {...props}
          ref={ref}
          label={say('autoplay')}
          primary={playing}
          aria-pressed={playing}
          inactive={over}
          onPress={toggle}
        />
        <Notice>{phase === 'failed' && say('coachFailed')}</Notice>
      </>
    );
  },
);
