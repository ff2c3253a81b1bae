import { useEffect, useState, useSyncExternalStore } from 'react';

// The same query as in margins.css and summary.css.
const wide = matchMedia('(width >= 64rem) and (height >= 37.5rem)');

function watchWidth(listener: () => void): () => void {
  wide.addEventListener('change', listener);
  return () => wide.removeEventListener('change', listener);
}

/** Whether there is room for a column on each side of the board. */
export function useIsWide(): boolean {
  return useSyncExternalStore(watchWidth, () => wide.matches);
}

function watchSize(listener: () => void): () => void {
  const observer = new ResizeObserver(listener);
  observer.observe(document.body);
  return () => observer.disconnect();
}

/** Whether the page needs no scrolling. Under very large text it does. */
export function usePageFits(): boolean {
  const [fits, setFits] = useState(true);
  useEffect(() => watchSize(() => setFits(document.body.offsetHeight <= innerHeight + 1)), []);
  return fits;
}

// A browser shows a page no gamepad until one of its buttons is pressed, and says so only once.
let gamepadSeen = false;
addEventListener('gamepadconnected', () => (gamepadSeen = true));

function watchGamepads(listener: () => void): () => void {
  addEventListener('gamepadconnected', listener);
  return () => removeEventListener('gamepadconnected', listener);
}

export function useHasGamepad(): boolean {
  return useSyncExternalStore(watchGamepads, () => gamepadSeen);
}
