// Facts about the window and the player's devices, as hooks.

import { useEffect, useState, useSyncExternalStore } from 'react';

/** Makes a hook that calls `read` again after each such event. */
function follow(source: EventTarget, event: string, read: () => boolean): () => boolean {
  function subscribe(listener: () => void): () => void {
    source.addEventListener(event, listener);
    return () => source.removeEventListener(event, listener);
  }
  return function useFact() {
    return useSyncExternalStore(subscribe, read);
  };
}

function followMedia(query: string): () => boolean {
  const media = matchMedia(query);
  return follow(media, 'change', () => media.matches);
}

/** Whether there is room for a column on each side of the board. The style sheets ask the same. */
export const useIsWide = followMedia(
  '(width >= 64rem) and (height >= 37.5rem) and (orientation: landscape)',
);

export const useIsTouch = followMedia('(pointer: coarse)');

// A browser shows a page no gamepad until one of its buttons is pressed, and says so only once.
let gamepadSeen = false;
addEventListener('gamepadconnected', () => (gamepadSeen = true));

export const useHasGamepad = follow(window, 'gamepadconnected', () => gamepadSeen);

/** Whether the page fits the window. Under very large text it has to scroll. */
export function usePageFits(): boolean {
  const [fits, setFits] = useState(true);

  useEffect(() => {
    const observer = new ResizeObserver(() =>
      setFits(document.body.offsetHeight <= innerHeight + 1),
    );
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  return fits;
}
