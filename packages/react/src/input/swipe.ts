import type { Direction } from '@2048/core';
import { isElement } from './host.js';

/** Further than a finger drifts in a tap. */
const SWIPE_PX = 20;

function directionOfSwipe(x: number, y: number): Direction | null {
  if (Math.hypot(x, y) < SWIPE_PX) return null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/**
 * Reports each swipe once, as soon as its direction is plain, until the returned function is called.
 * A press that `accepts` refuses is left to the page, which may scroll.
 */
export function watchSwipes(
  element: HTMLElement,
  accepts: (target: Element) => boolean,
  onSwipe: (direction: Direction) => void,
): () => void {
  let start: PointerEvent | null = null;
  /** The press has made its move. */
  let swiped = false;

  function begin(event: PointerEvent): void {
    const [target = element] = event.composedPath().filter(isElement);
    // A second finger makes it a pinch.
    start = event.isPrimary && event.button === 0 && accepts(target) ? event : null;
    swiped = false;
    // Captured by the target and not the element, so that a tap still clicks the target. An event
    // from a script has no pointer to capture.
    if (start && event.isTrusted) target.setPointerCapture?.(event.pointerId);
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (swiped || !start || start.pointerId !== pointerId || start.defaultPrevented) return;
    const direction = directionOfSwipe(clientX - start.clientX, clientY - start.clientY);
    swiped = !!direction;
    if (direction) onSwipe(direction);
  }

  function end(event: PointerEvent): void {
    if (event.type === 'pointerup') follow(event);
    start = null;
  }

  // A swipe by mouse ends in a click, which must not press a cell or a button. A click by key has no `detail`.
  function cancelClick(event: MouseEvent): void {
    if (!swiped || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // Otherwise Chromium starts a scroll that moves nothing, and takes the next tap as stopping it.
  function preventScroll(event: TouchEvent): void {
    if (start) event.preventDefault();
  }

  // Native listeners, since React's for touch are passive.
  function listen(change: HTMLElement['removeEventListener']): void {
    change('pointerdown', begin);
    change('pointermove', follow);
    change('pointerup', end);
    change('pointercancel', end);
    change('click', cancelClick, true);
    change('touchmove', preventScroll);
  }

  listen(element.addEventListener.bind(element));
  return () => listen(element.removeEventListener.bind(element));
}
