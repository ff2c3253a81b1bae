import type { RefObject } from 'react';
import { belongsToHost } from '../input/host.js';
import { commandOfKey, type Keys } from '../input/keys.js';
import type { Play } from './frame-context.js';
import { useBeforePaint } from './use-before-paint.js';

/**
 * `focus`: only while focus is inside this game. `page`: anywhere but in a field, dialog or widget
 * that uses those keys. `off`: never.
 */
export type Keyboard = 'focus' | 'page' | 'off';

/** Listens to the page if asked to, and returns the handler for key presses inside the root. */
export function useKeys(
  root: RefObject<HTMLElement | null>,
  keyboard: Keyboard,
  keys: Keys | undefined,
  play: Play,
): (event: KeyboardEvent) => void {
  function onKey(event: KeyboardEvent): void {
    const command = keyboard !== 'off' && commandOfKey(event, keys);
    if (!command || !root.current || belongsToHost(event, root.current)) return;
    event.preventDefault();
    play(command, event.repeat);
  }

  // Before paint, so that no press falls between a render and its listener.
  useBeforePaint(() => {
    const page = keyboard === 'page' ? root.current?.ownerDocument.defaultView : null;
    page?.addEventListener('keydown', onKey);
    return () => page?.removeEventListener('keydown', onKey);
  });

  return onKey;
}
