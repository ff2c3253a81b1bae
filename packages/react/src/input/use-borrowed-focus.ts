import type { RefObject } from 'react';
import { boardIn, useFrame } from '../view/frame-context.js';
import { useBeforePaint } from '../view/use-before-paint.js';

function focusedIn(element: HTMLElement | null): HTMLElement | null | undefined {
  // A shadow root has an `activeElement` of its own, and `:focus` fails in a background window.
  const scope: (Node & Partial<DocumentOrShadowRoot>) | undefined = element?.getRootNode();
  const active = scope?.activeElement as HTMLElement | null | undefined;
  return active && element?.contains(active) ? active : null;
}

/**
 * For an element that goes away: if it has focus then, the game keeps it. With `take`, its first
 * button also takes focus on arrival, provided that the player was in the game.
 */
export function useBorrowedFocus(borrower: RefObject<HTMLElement | null>, take: boolean): void {
  const { root } = useFrame();

  useBeforePaint(() => {
    const element = borrower.current;
    const lender = take ? focusedIn(root.current) : null;
    if (lender) element?.querySelector('button')?.focus({ preventScroll: true });

    return () => {
      if (!focusedIn(element)) return;
      (lender?.isConnected ? lender : boardIn(root))?.focus({ preventScroll: true });
    };
  }, [borrower, root, take]);
}
