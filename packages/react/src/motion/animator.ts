import type { Direction } from '@2048/core';
import { FADE, IN_PLACE, nudge, RISE, slide, swap } from './keyframes.js';
import type { Keyframes, Offset } from './keyframes.js';
import { end, endAfter, shareLeft, start, type Playback } from './playback.js';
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

/** The points rise for one beat of their own. */
const FLOAT_MS = 600;

/** A layer's animations, which all began together, and where its sliding tiles began. */
interface Flight {
  readonly playbacks: Playback[];
  readonly origins: Map<Element, Offset>;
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

  return {
    rest(layer) {
      flights.get(layer)?.playbacks.forEach(end);
      flights.delete(layer);
    },

    // As a CSS animation it would fire events, which costs the main thread a frame more for each move.
    float(points) {
      cancelFloat?.();
      if (!points || !canMove(points)) return;
      const rise = start(points, RISE, FLOAT_MS);
      cancelFloat = endAfter(FLOAT_MS, rise, start(points, FADE, FLOAT_MS, 'opacity'));
    },

    nudge(layer, direction) {
      cancelNudge?.();
      if (!layer || !canMove(layer)) return;
      const ms = beatMs.current;
      cancelNudge = endAfter(REST_BEATS * ms, start(layer, nudge(direction), ms));
    },

    play(layer, placements, cols) {
      const last = flights.get(layer);
      const left = last?.playbacks[0] ? shareLeft(last.playbacks[0]) : 0;
      // Tiles that are still growing take their full size, since what they replaced is now gone.
      for (const playback of last?.playbacks ?? []) playback.cancel();
      flights.delete(layer);
      if (!canMove(layer)) return;

      const flight: Flight = { playbacks: [], origins: new Map() };
      flights.set(layer, flight);
      placements.forEach(({ cell, from = cell, role }, index) => {
        const element = layer.children[index];
        if (!element) return;
        const run = (keyframes: Keyframes): void => {
          flight.playbacks.push(start(element, keyframes, beatMs.current));
        };
        const [row, col] = coordinates(cell, cols);
        const [fromRow, fromCol] = coordinates(from, cols);
        const [right, down] = last?.origins.get(element) ?? [0, 0];
        const origin: Offset = [fromCol - col + right * left, fromRow - row + down * left];

        if (role === 'swapping') {
          run(swap([fromCol - col, fromRow - row]));
        } else if (role && role !== 'merging') {
          run(IN_PLACE[role]);
        } else if (origin[0] || origin[1]) {
          run(slide(origin));
          flight.origins.set(element, origin);
        }
      });
      // Lays the move out while the browser waits for its next frame, which then has only to paint.
      layer.getBoundingClientRect();
    },
  };
}
