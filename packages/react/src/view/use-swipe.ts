import { useEffect, type RefObject } from 'react';
import { watchSwipes } from '../input/swipe.js';
import { useFrame } from './frame-context.js';
import { useLatest } from './use-latest.js';

/** Makes one move of each swipe on an element, if `accepts` takes the press that begins it. */
export function useSwipe(
  element: RefObject<HTMLElement | null>,
  accepts: (press: PointerEvent) => boolean,
): void {
  const latest = useLatest({ accepts, play: useFrame().play });

  useEffect(() => {
    if (!element.current) return undefined;
    return watchSwipes(
      element.current,
      (press) => latest.current.accepts(press),
      (direction) => latest.current.play(direction),
    );
  }, [element, latest]);
}
