import { useCallback, useEffect, type RefObject } from 'react';
import type { Play } from '../view/frame-context.js';
import { directionOfKey } from './keys.js';

/**
 * `focus`: only while focus is inside this game. `page`: anywhere but in a field, dialog or widget
 * that uses those keys. `off`: never.
 */
export type Keyboard = 'focus' | 'page' | 'off';

/** Listens to the page if asked to, and returns the handler for key presses inside the root. */
export function useKeys(
  root: RefObject<HTMLElement | null>,
  keyboard: Keyboard,
  play: Play,
): (event: KeyboardEvent) => void {
  const onKey = useCallback(
    (event: KeyboardEvent): void => {
      const direction = keyboard !== 'off' && root.current && directionOfKey(event, root.current);
      if (!direction) return;
      event.preventDefault();
      play(direction, event.repeat);
    },
    [root, keyboard, play],
  );

  useEffect(() => {
    const page = keyboard === 'page' ? root.current?.ownerDocument.defaultView : null;
    page?.addEventListener('keydown', onKey);
    return () => page?.removeEventListener('keydown', onKey);
  }, [root, keyboard, onKey]);

  return onKey;
}
