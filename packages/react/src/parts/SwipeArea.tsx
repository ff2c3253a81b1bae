'use client';

import { forwardRef, useRef } from 'react';
import { useFrame } from '../view/frame-context.js';
import { useForwardedRef } from '../view/hooks.js';
import { classNames, type DivProps } from '../view/props.js';
import { useSwipe } from '../view/use-input.js';

/** What has a use of its own for a press. A board or an inner area makes its own moves. */
const TAKERS =
  'a[href],button,input,label,select,textarea,summary,audio,video,dialog,[contenteditable],[tabindex="0"],.g2048-playable';

/** A div that takes swipes for the game around it, everywhere but on its controls. */
export const SwipeArea = forwardRef<HTMLDivElement, DivProps>(function SwipeArea(props, ref) {
  const { playable } = useFrame('SwipeArea');
  const area = useRef<HTMLDivElement>(null);
  useForwardedRef(ref, area);
  useSwipe(area, (target) => target.closest(TAKERS) !== area.current);

  return (
    <div
      {...props}
      ref={area}
      className={playable ? classNames('g2048-playable', props.className) : props.className}
      data-part="swipe-area"
    />
  );
});
