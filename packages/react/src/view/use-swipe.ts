import { useEffect, type RefObject } from 'react';
import { watchSwipes } from '../input/swipe.js';
import { useFrame } from './frame-context.js';
import { useLatest } from './use-latest.js';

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
