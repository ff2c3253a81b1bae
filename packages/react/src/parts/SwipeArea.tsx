'use client';

import { forwardRef, useRef } from 'react';
import { useFrame } from '../view/frame-context.js';
import { useForwardedRef } from '../view/hooks.js';
import { classNames, type DivProps } from '../view/props.js';
import { useSwipe } from '../view/use-input.js';

/** Elements that have their own use for a press. A board or an inner area makes its own moves. */
const USES_PRESSES =
  'a[href],input,label,select,textarea,summary,audio,video,dialog,[contenteditable],[tabindex="0"],.g2048-playable';

/** A div that takes swipes for the game around it, everywhere but on its links and fields. */
export const SwipeArea = forwardRef<HTMLDivElement, DivProps>(function SwipeArea(props, ref) {
  const { playable } = useFrame('SwipeArea');
  const area = useRef<HTMLDivElement>(null);
  useForwardedRef(ref, area);
  // The area matches too, so it is the closest match unless a control lies between.
  useSwipe(area, (target) => target.closest(USES_PRESSES) !== area.current);

  return (
    <div
      {...props}
      ref={area}
      className={playable ? classNames('g2048-playable', props.className) : props.className}
      data-part="swipe-area"
    />
  );
});
