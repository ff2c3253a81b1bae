'use client';

import { useEffect } from 'react';
import { watchGamepads } from '../input/gamepad.js';
import { isBehindDialog } from '../input/host.js';
import { useFrame } from '../view/frame-context.js';
import { useLatest } from '../view/hooks.js';

/** Lets a gamepad play the game around it. It draws nothing, and works in `BoardView` too. */
export function Gamepad(): null {
  const { root, play, paused } = useFrame('Gamepad');
  const latest = useLatest({ play, paused });

  useEffect(() => {
    const element = root.current;
    const page = element?.ownerDocument.defaultView;
    if (!page) return undefined;
    return watchGamepads(page, (command) => {
      const now = latest.current;
      if (now.paused || isBehindDialog(element)) return;
      if (command !== 'confirm') now.play(command);
      else element.querySelector<HTMLElement>('[data-part=overlay]:not([hidden]) button')?.click();
    });
  }, [root, latest]);

  return null;
}
