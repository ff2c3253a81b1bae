import type { Direction } from '@2048/core';
import { useEffect, type RefObject } from 'react';
import { boardIn, focus, hasFocus } from '../input/focus.js';
import { belongsToHost } from '../input/host.js';
import { commandOfKey, type Command, type Keys } from '../input/keys.js';
import { watchSwipes } from '../input/swipe.js';
import { useFrame, type Play } from './frame-context.js';
import { useBeforePaint, useLatest } from './hooks.js';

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

/** Makes one move of each swipe on an element, but for those that begin where `ignores` says. */
export function useSwipe(
  element: RefObject<HTMLElement | null>,
  ignores?: (target: Element) => boolean,
): void {
  const { play, playable } = useFrame();
  const latest = useLatest({ play, playable, ignores });

  useEffect(() => {
    if (!element.current) return undefined;
    return watchSwipes(
      element.current,
      (target) => latest.current.playable && !latest.current.ignores?.(target),
      (direction) => latest.current.play(direction),
    );
  }, [element, latest]);
}

/** Says what a key or a gamepad button does, while the calling part is mounted. */
export function useCommand(command: Exclude<Command, Direction>, action: () => void): void {
  const { actions } = useFrame();
  useBeforePaint(() => {
    actions.set(command, action);
    return () => void actions.delete(command);
  });
}

/**
 * Moves focus into a layer that has come over the board, to the first match of `selector`, and hands
 * it back to the board afterwards. Focus is taken only from a player who was in the game.
 */
export function useBorrowedFocus(layer: RefObject<HTMLElement | null>, selector: string): void {
  const { root } = useFrame();
  useBeforePaint(() => {
    const element = layer.current;
    if (hasFocus(root.current)) focus(element?.querySelector<HTMLElement>(selector) ?? element);
    return () => {
      if (hasFocus(element)) focus(boardIn(root.current));
    };
  }, [root, layer, selector]);
}
