'use client';

import { useEffect } from 'react';
import { cursorIn, moveCursor } from '../input/cursor.js';
import { focus } from '../input/focus.js';
import { watchGamepads, type PadCommand } from '../input/gamepad.js';
import { isBehindDialog } from '../input/host.js';
import { useFrame, type FrameSettings } from '../view/frame-context.js';
import { useLatest } from '../view/hooks.js';

function obey(command: PadCommand, root: HTMLElement, { play, picking }: FrameSettings): void {
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  // A browser draws no focus ring for a pad, so the style sheet does.
  root.dataset.pad = '';

  if (command === 'swap' || command === 'remove') {
    const button = find(`[data-power-up=${command}]`);
    if (!picking) focus(button);
    button?.click();
  } else if (command === 'cancel') {
    find('[data-power-up][aria-pressed=true]')?.click();
  } else if (command === 'confirm') {
    (picking ? cursorIn(root) : find('[data-part=overlay] button'))?.click();
  } else if (picking) {
    moveCursor(root, command);
  } else {
    play(command);
  }
}

/** Lets a gamepad play the game around it. It draws nothing, and works in `BoardView` too. */
export function Gamepad(): null {
  const frame = useFrame('Gamepad');
  const { root } = frame;
  const latest = useLatest(frame);

  useEffect(() => {
    const element = root.current;
    const page = element?.ownerDocument.defaultView;
    if (!page) return undefined;
    return watchGamepads(page, (command) => {
      if (!latest.current.paused && !isBehindDialog(element))
        obey(command, element, latest.current);
    });
  }, [root, latest]);

  return null;
}
