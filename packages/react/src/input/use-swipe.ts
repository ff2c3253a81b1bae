import type { Direction } from '@2048/core';
import { useEffect, type RefObject } from 'react';
import type { Play } from '../view/frame-context.js';
import { useLatest } from '../view/use-latest.js';

/** Further than a finger drifts in a tap. */
const SWIPE_PX = 20;

function directionOfSwipe(x: number, y: number): Direction | null {
  if (Math.hypot(x, y) < SWIPE_PX) return null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Makes one move a swipe, as soon as its direction is plain. Without `play`, the page may scroll. */
export function useSwipe(board: RefObject<HTMLElement | null>, play: Play | null): void {
  const latestPlay = useLatest(play);

  useEffect(() => {
    const element = board.current;
    let start: PointerEvent | null = null;
    let spent = false;

    function begin(event: PointerEvent): void {
      // A second finger makes it a pinch.
      start = latestPlay.current && event.isPrimary && event.button === 0 ? event : null;
      spent = false;
      // A scripted event has no pointer to capture.
      if (start && event.isTrusted) element?.setPointerCapture(event.pointerId);
    }

    function follow({ pointerId, clientX, clientY }: PointerEvent): void {
      if (spent || start?.pointerId !== pointerId || start.defaultPrevented) return;
      const direction = directionOfSwipe(clientX - start.clientX, clientY - start.clientY);
      spent = !!direction;
      if (direction) latestPlay.current?.(direction);
    }

    function end(event: PointerEvent): void {
      if (event.type === 'pointerup') follow(event);
      start = null;
    }

    // Otherwise Chromium starts an unseen fling, and spends the next tap on stopping it.
    function holdStill(event: TouchEvent): void {
      if (start) event.preventDefault();
    }

    // Native listeners, since React's for touch are passive.
    function listen(change?: HTMLElement['removeEventListener']): void {
      change?.('pointerdown', begin);
      change?.('pointermove', follow);
      change?.('pointerup', end);
      change?.('pointercancel', end);
      change?.('touchmove', holdStill);
    }

    listen(element?.addEventListener.bind(element));
    return () => listen(element?.removeEventListener.bind(element));
  }, [board, latestPlay]);
}
