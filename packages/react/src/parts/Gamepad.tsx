'use client';

import { useEffect } from 'react';
import { watchGamepads } from '../input/gamepad.js';
import { isBehindDialog } from '../input/host.js';
import { useFrame } from '../view/frame-context.js';
import { useLatest } from '../view/hooks.js';

export interface GamepadProps {
  /** Listens to this pad alone, from 0, for a page with a game for each player. Default: all. */
  index?: number;
}

/** Lets a gamepad play the game around it. It draws nothing, and works in `BoardView` too. */
export function Gamepad({ index }: GamepadProps): null {
  const { root, play, paused } = useFrame('Gamepad');
  const latest = useLatest({ index, play, paused });

  useEffect(() => {
    const element = root.current;
    const page = element?.ownerDocument.defaultView;
    if (!page) return undefined;
    return watchGamepads(page, (command, pad) => {
      const now = latest.current;
      if (now.paused || pad !== (now.index ?? pad) || isBehindDialog(element)) return;
      if (command !== 'confirm') now.play(command);
      else element.querySelector<HTMLElement>('[data-part=overlay]:not([hidden]) button')?.click();
    });
  }, [root, latest]);

  return null;
}
