import type { RefObject } from 'react';
import { boardIn, focus, hasFocus } from '../input/focus.js';
import { useFrame } from './frame-context.js';
import { useBeforePaint } from './use-before-paint.js';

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
