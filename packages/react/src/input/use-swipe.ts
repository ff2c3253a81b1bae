import type { Direction } from '@2048/core';
import { useRef, type PointerEvent } from 'react';
import { chain, type DivProps } from '../view/props.js';

/** Further than a finger drifts in a tap. */
const SWIPE_PX = 20;

function directionOfSwipe(x: number, y: number): Direction | null {
  if (Math.hypot(x, y) < SWIPE_PX) return null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Pointer handlers that make one move a swipe, as soon as its direction is plain. */
export function useSwipe(play: ((direction: Direction) => void) | null, hosts: DivProps): DivProps {
  const start = useRef<PointerEvent | null>(null);

  function begin(event: PointerEvent): void {
    // A second finger makes it a pinch.
    start.current = play && event.isPrimary && event.button === 0 ? event : null;
    // A scripted event has no pointer to capture.
    if (start.current && event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
  }

  function follow({ pointerId, clientX, clientY, type }: PointerEvent): void {
    const from = start.current;
    if (from?.pointerId !== pointerId) return;
    const direction = directionOfSwipe(clientX - from.clientX, clientY - from.clientY);
    if (direction || type === 'pointerup') start.current = null;
    if (direction) play?.(direction);
  }

  /* oxlint-disable react/refs -- `chain` only calls these once an event has come */
  return {
    onPointerDown: chain(hosts.onPointerDown, begin),
    onPointerMove: chain(hosts.onPointerMove, follow),
    onPointerUp: chain(hosts.onPointerUp, follow),
    onPointerCancel: chain(hosts.onPointerCancel, () => (start.current = null)),
  };
}
