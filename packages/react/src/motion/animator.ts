import type { Direction } from '@2048/core';
import type { useAnimate } from 'framer-motion/mini';
import { coordinates, type Placement } from './scene.js';

// CSS holds every tile at its resting place. An animation is only an offset that shrinks to nothing,
// so the board is right whether it runs, is cut short or never starts.

type Animate = ReturnType<typeof useAnimate>[1];
type Playback = ReturnType<Animate>;

export interface Animator {
  /** Animates a layer whose children are the placed tiles, in order. */
  play(layer: Element, placements: readonly Placement[], cols: number, carryOn: boolean): void;
  /** Shows that a move is blocked. */
  nudge(layer: Element | null, direction: Direction): void;
}

/**
 * A move is two beats: tiles slide in the first, and new ones grow in the second. Every animation
 * spans both, since each separate ending wakes the main thread for several frames.
 */
export const BEATS = 2;

/** Not 0: Chromium would then run the animation on the main thread. */
const UNSEEN = 0.001;
/** Scales at even steps. */
const ENTRANCES = {
  merged: [UNSEEN, UNSEEN, UNSEEN, 1.08, 1.15, 1.06, 1],
  spawned: [UNSEEN, UNSEEN, UNSEEN, 0.5, 0.8, 0.95, 1],
};
const NUDGES = { up: '0,-1%', right: '1%', down: '0,1%', left: '-1%' };

/** `beatMs` is read anew for each animation. */
export function createAnimator(animate: Animate, beatMs: { readonly current: number }): Animator {
  const slides = new Map<Element, Playback>();
  const entrances: Playback[] = [];

  const isStill = (): boolean =>
    !(beatMs.current > 0) || matchMedia('(prefers-reduced-motion: reduce)').matches;

  // The element is in a list, since framer-motion does not recognise a lone one in an iframe.
  const run = (element: Element, transform: string[], ease: 'linear' | 'easeOut'): Playback =>
    animate([element], { transform }, { duration: (BEATS * beatMs.current) / 1000, ease: [ease] });

  /** How far each tile in flight is from its resting place. Slides with no more to show are ended. */
  function takeOffsets(carryOn: boolean): Map<Element, string> {
    const offsets = new Map<Element, string>();
    for (const [element, slide] of slides) {
      if (
        carryOn &&
        element.isConnected &&
        slide.state === 'running' &&
        slide.time * BEATS < slide.duration
      ) {
        offsets.set(element, getComputedStyle(element).transform.replace('none', ''));
      } else {
        slide.cancel();
        slides.delete(element);
      }
    }
    return offsets;
  }

  return {
    nudge(layer, direction) {
      if (layer && !isStill())
        void run(layer, ['none', `translate(${NUDGES[direction]})`, 'none'], 'easeOut');
    },

    play(layer, placements, cols, carryOn) {
      // Tiles that are still growing take their full size, since what they replaced is now gone.
      for (const entrance of entrances.splice(0)) entrance.cancel();
      // All are read before any starts, so that styles are not worked out again for each.
      const offsets = takeOffsets(carryOn);
      if (isStill()) return;

      placements.forEach(({ cell, from, role }, index) => {
        const element = layer.children[index];
        if (!element) return;
        if (from !== undefined) {
          const [row, col] = coordinates(cell, cols);
          const [fromRow, fromCol] = coordinates(from, cols);
          const start = `translate(${(fromCol - col) * 100}%,${(fromRow - row) * 100}%) ${offsets.get(element) ?? ''}`;
          slides.get(element)?.cancel();
          slides.set(element, run(element, [start, 'none', 'none'], 'easeOut'));
        } else if (role && role !== 'merging') {
          const scales = ENTRANCES[role].map((scale) => `scale(${scale})`);
          entrances.push(run(element, scales, 'linear'));
        }
      });
    },
  };
}
