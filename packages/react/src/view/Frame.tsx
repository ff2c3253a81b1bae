import type { Direction, Status } from '@2048/core';
import { useAnimate } from 'framer-motion/mini';
import { useState, type ForwardedRef, type ReactElement } from 'react';
import type { Labels } from '../labels/labels.js';
import { LanguageContext } from '../labels/use-labels.js';
import { useNumberLocale } from '../labels/use-number-locale.js';
import { createAnimator } from '../motion/animator.js';
import { FrameContext, type RenderTile } from './frame-context.js';
import { chain, classNames, type DivProps } from './props.js';
import { useForwardedRef } from './use-forwarded-ref.js';
import { useKeys, type Keyboard } from './use-keys.js';
import { useLatest } from './use-latest.js';

/** `auto` follows the host page's `color-scheme`. */
export type Theme = 'auto' | 'light' | 'dark' | 'classic' | 'mint' | 'console';

/** How a game looks and listens, with or without a store. */
export interface ViewProps extends DivProps {
  /** Default `auto`, which follows the host page's `color-scheme`. */
  theme?: Theme;
  /** Replaces any of the English strings. */
  labels?: Partial<Labels>;
  /** Where arrows and WASD are heard: with `focus` in the game (default), on the whole `page`, or `off`. */
  keyboard?: Keyboard;
  /** How long a slide takes, in milliseconds. Default 100; 0 turns animation off. */
  animationDuration?: number;
  /** Draws a tile's face in place of its number. Screen readers still get the number. */
  renderTile?: RenderTile;
  /** Stops keys, swipes, buttons, autoplay and the clock. The store's own methods still work. */
  paused?: boolean;
}

interface FrameProps extends ViewProps {
  rootRef: ForwardedRef<HTMLDivElement>;
  status: Status;
  /** Tries a move, and returns false if it is blocked. Without it the game is read-only. */
  attempt?: (direction: Direction) => boolean;
}

/** The root element: theme, keys, and the settings that the parts inside it share. */
export function Frame({
  rootRef,
  status,
  attempt,
  theme = 'auto',
  labels,
  keyboard = 'focus',
  animationDuration = 100,
  renderTile,
  paused = false,
  ...props
}: FrameProps): ReactElement {
  const [root, animate] = useAnimate<HTMLDivElement>();
  useForwardedRef(rootRef, root);
  const locale = useNumberLocale(labels?.locale);
  const beatMs = useLatest(animationDuration);
  const [animator] = useState(() => createAnimator(animate, beatMs));

  function play(direction: Direction, held?: boolean): void {
    if (paused || attempt?.(direction) !== false || held) return;
    animator.nudge(root.current.querySelector('.g2048-tiles'), direction);
  }

  const onKey = useKeys(root, attempt && !paused ? keyboard : 'off', play);
  const settings = { root, labels, locale, animator, animationDuration, renderTile, paused, play };

  return (
    <FrameContext.Provider value={settings}>
      <LanguageContext.Provider value={settings}>
        {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- keys bubble up from the board and buttons */}
        <div
          lang={labels?.locale}
          // A click anywhere in the game gives it the keys, in Safari too, where buttons take no focus.
          tabIndex={attempt ? -1 : undefined}
          {...props}
          ref={root}
          className={classNames('g2048', props.className)}
          data-part="root"
          data-status={status}
          data-paused={paused ? '' : undefined}
          data-theme={theme}
          onKeyDown={chain(props.onKeyDown, (event) => onKey(event.nativeEvent))}
        />
      </LanguageContext.Provider>
    </FrameContext.Provider>
  );
}
