'use client';

import { useEffect } from 'react';
import { createSpeaker } from '../sound/speaker.js';
import { tuneOf } from '../sound/tunes.js';
import { useFrame } from '../view/frame-context.js';
import { useLatest } from '../view/hooks.js';
import { useGameStore } from './store-context.js';

export interface SoundsProps {
  /** From 0, which is silent, to 1. Default 0.5. */
  volume?: number;
  /** Also vibrates at a merge, a power-up, a win and the end, on devices that can. */
  vibrate?: boolean;
}

/** A finger may start sound only as it lifts. A gamepad announces itself at its first press. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend', 'gamepadconnected'];

/** Plays quiet synthesized sounds, once the player has acted on the page. It draws nothing. */
export function Sounds({ volume = 0.5, vibrate = false }: SoundsProps): null {
  const store = useGameStore('Sounds');
  if (!(volume >= 0 && volume <= 1)) {
    throw new RangeError(`volume must be a number from 0 to 1, not ${volume}`);
  }
  const { root } = useFrame();
  const settings = useLatest({ volume, vibrate });

  useEffect(() => {
    const page = root.current?.ownerDocument.defaultView;
    const speaker = createSpeaker();
    let acted = false;

    function onGesture(): void {
      acted = true;
      if (settings.current.volume > 0) speaker.wake();
    }

    for (const gesture of GESTURES) page?.addEventListener(gesture, onGesture, true);
    const stop = store.getState().listen(({ before, cause, after }) => {
      const tune = acted && tuneOf(before, cause, after);
      if (!tune || !speaker.play(tune, settings.current.volume)) return;
      if (tune.buzz && settings.current.vibrate) navigator.vibrate?.(tune.buzz);
    });

    return () => {
      for (const gesture of GESTURES) page?.removeEventListener(gesture, onGesture, true);
      stop();
      speaker.close();
    };
  }, [store, root, settings]);

  return null;
}
