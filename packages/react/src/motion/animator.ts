import type { Direction } from '@2048/core';
// A fifth the size of `useAnimate`. It is undocumented, so package.json allows only the tested minor.
import { startWaapiAnimation } from 'framer-motion/dom';
import { IN_PLACE, nudge, slide, swap, type Keyframes, type Offset } from './keyframes.js';
import { beginEarly, discard, end, playFor } from './lifetime.js';
import { coordinates, type Placement } from './scene.js';

// CSS holds every tile at its resting place. An animation is only an offset that shrinks to nothing,
// so the board is right whether it runs, is cut short or never starts.

export interface Animator {
  /** Animates a layer whose children are the placed tiles, in order, until it is put to `rest`. */
  play(layer: Element, placements: readonly Placement[], cols: number): void;
  rest(layer: Element): void;
  /** A ref for the points that a move has gained, which rise and fade as they come. */
  readonly float: (points: Element | null) => void;
  /** Shows that a move is blocked. */
  nudge(layer: Element | null | undefined, direction: Direction): void;
}

/** When all is at rest: two beats of movement, and some time to spare. A slide takes one beat. */
export const REST_BEATS = 2.5;
/** How long an animation would run if nothing ended it. See `lifetime.ts`. */
const HELD_BEATS = 100;

/** Exactly the curve on which the share of the way left is (1 − time)². */
const EASE_OUT = [1 / 3, 2 / 3, 2 / 3, 1] as const;

/** The points rise for one beat of their own. */
const FLOAT_MS = 600;
const FLOAT = {
  offset: [0, 1 / HELD_BEATS, 1],
  opacity: [1, 0, 0],
  transform: ['none', 'translateY(-150%)', 'translateY(-150%)'],
  easing: 'ease-out',
};

/** A layer's animations, which all began together, and where its sliding tiles began. */
interface Flight {
  readonly animations: Animation[];
  readonly starts: Map<Element, Offset>;
}

/** How much of its way a sliding tile has left. To ask the browser would have it style each tile twice. */
function shareLeft(animation: Animation): number {
  const beats = (animation.effect?.getComputedTiming().progress ?? 1) * HELD_BEATS;
  return Math.max(0, 1 - beats) ** 2;
}

/** `beatMs` is read anew for each animation. */
export function createAnimator(beatMs: { readonly current: number }): Animator {
  const flights = new WeakMap<Element, Flight>();
  let cancelNudge: (() => void) | undefined;
  let cancelFloat: (() => void) | undefined;
  let isDrawn = false;

  function canMove(layer: Element): boolean {
    // A test's DOM lays nothing out, and its animations and media queries are missing or faulty.
    isDrawn ||= 'animate' in layer && layer.ownerDocument.documentElement.scrollWidth > 0;
    return isDrawn && beatMs.current > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  function run(element: Element, keyframes: Keyframes): Animation {
    const transforms = keyframes.map(([, transform]) => transform);
    return startWaapiAnimation(element, 'transform', [...transforms, ...transforms.slice(-1)], {
      duration: HELD_BEATS * beatMs.current,
      times: [...keyframes.map(([beat]) => beat / HELD_BEATS), 1],
      ease: keyframes.map(([, , ease]) => ease ?? EASE_OUT),
    });
  }

  return {
    rest(layer) {
      flights.get(layer)?.animations.forEach(end);
      flights.delete(layer);
    },

    // As a CSS animation it would fire events, which costs the main thread a frame more for each move.
    float(points) {
      cancelFloat?.();
      if (points && canMove(points))
        cancelFloat = playFor(FLOAT_MS, points.animate(FLOAT, HELD_BEATS * FLOAT_MS));
    },

    nudge(layer, direction) {
      cancelNudge?.();
      if (layer && canMove(layer))
        cancelNudge = playFor(REST_BEATS * beatMs.current, run(layer, nudge(direction)));
    },

    play(layer, placements, cols) {
      const last = flights.get(layer);
      const left = last?.animations[0] ? shareLeft(last.animations[0]) : 0;
      // Tiles that are still growing take their full size, since what they replaced is now gone.
      last?.animations.forEach(discard);
      flights.delete(layer);
      if (!canMove(layer)) return;

      const flight: Flight = { animations: [], starts: new Map() };
      flights.set(layer, flight);
      placements.forEach(({ cell, from = cell, role }, index) => {
        const element = layer.children[index];
        if (!element) return;
        const [row, col] = coordinates(cell, cols);
        const [fromRow, fromCol] = coordinates(from, cols);
        const [right, down] = last?.starts.get(element) ?? [0, 0];
        const start: Offset = [fromCol - col + right * left, fromRow - row + down * left];

        if (role === 'swapping') {
          flight.animations.push(run(element, swap([fromCol - col, fromRow - row])));
        } else if (role && role !== 'merging') {
          flight.animations.push(run(element, IN_PLACE[role]));
        } else if (start[0] || start[1]) {
          flight.animations.push(run(element, slide(start)));
          flight.starts.set(element, start);
        }
      });
      // Lays the move out while the browser waits for its next frame, which then has only to paint.
      layer.getBoundingClientRect();
      beginEarly(flight.animations);
    },
  };
}
