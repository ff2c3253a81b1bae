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

/** How long a move's animation lasts in all, in slides. */
export const ENTRANCE_SLIDES = 2;
/** Not 0: Chromium would then run the animation on the main thread. */
const UNSEEN = 0.001;
/** Scales at even steps over that time: a new tile is unseen until the slides all but end. */
const ENTRANCES = {
  merged: [UNSEEN, UNSEEN, UNSEEN, 1.08, 1.15, 1.06, 1],
  spawned: [UNSEEN, UNSEEN, UNSEEN, 0.5, 0.8, 0.95, 1],
};
const NUDGES = { up: '0,-1%', right: '1%', down: '0,1%', left: '-1%' };

/** `slideMs` is read anew for each animation. */
export function createAnimator(animate: Animate, slideMs: { readonly current: number }): Animator {
  const flights = new WeakMap<Element, Playback>();
  const entrances: Playback[] = [];

  const isStill = (): boolean =>
    !(slideMs.current > 0) || matchMedia('(prefers-reduced-motion: reduce)').matches;

  // In a list, since framer-motion does not recognise a lone element that is in an iframe.
  const run = (element: Element, transform: string[], slides: number): Playback =>
    animate(
      [element],
      { transform },
      { duration: (slides * slideMs.current) / 1000, ease: slides > 1 ? 'linear' : 'easeOut' },
    );

  return {
    nudge(layer, direction) {
      if (layer && !isStill())
        void run(layer, ['none', `translate(${NUDGES[direction]})`, 'none'], 1.5);
    },

    play(layer, placements, cols, carryOn) {
      const elements = [...layer.children];
      // Tiles that are still growing take their full size, since what they replaced is now gone.
      for (const entrance of entrances.splice(0)) entrance.cancel();
      if (!carryOn) for (const element of elements) flights.get(element)?.cancel();
      if (isStill()) return;

      // All reads come before any write, so that styles are worked out once at most.
      const offsets = elements.map((element) =>
        flights.get(element)?.state === 'running'
          ? getComputedStyle(element).transform.replace('none', '')
          : '',
      );

      placements.forEach(({ cell, from, role }, index) => {
        const element = elements[index];
        if (!element) return;
        if (from !== undefined) {
          const [row, col] = coordinates(cell, cols);
          const [fromRow, fromCol] = coordinates(from, cols);
          const start = `translate(${(fromCol - col) * 100}%,${(fromRow - row) * 100}%) ${offsets[index]}`;
          flights.get(element)?.cancel();
          flights.set(element, run(element, [start, 'none'], 1));
        } else if (role && role !== 'merging') {
          entrances.push(
            run(
              element,
              ENTRANCES[role].map((scale) => `scale(${scale})`),
              ENTRANCE_SLIDES,
            ),
          );
        }
      });
    },
  };
}
