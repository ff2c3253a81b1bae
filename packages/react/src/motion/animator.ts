import { IN_PLACE, RISE, slide, swap, type Keyframes, type Offset } from './keyframes.js';
import { beginEarly, end, shareLeft, start, type Playback } from './playback.js';
import { coordinates, type Placement } from './scene.js';

// CSS holds every tile at its resting place. An animation is only an offset that shrinks to nothing,
// so the board is right whether it runs, is cut short or never starts.

/** When all is at rest: two beats of movement, and some time to spare. A slide takes one beat. */
export const REST_BEATS = 2.5;
const FLOAT_BEAT_MS = 300;

/** A tile's animation, and where it began if it is a slide. */
type Flight = readonly [playback: Playback, origin?: Offset];

const flightsByLayer = new WeakMap<Element, Map<Element, Flight>>();
/** How to end each running animation that is no tile's. */
const flourishes = new Map<Element, () => void>();
let isDrawn = false;

function canMove(element: Element, beatMs: number): boolean {
  // A test's DOM lays nothing out, and its animations and media queries are missing or faulty.
  isDrawn ||= 'animate' in element && element.ownerDocument.documentElement.scrollWidth > 0;
  return isDrawn && beatMs > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/**
 * Ends the flourishes that React has removed, which would wake the main thread for every frame, and begins
 * the new ones. It runs after the render, so that the browser styles that render's tiles only once.
 */
function tidyFlourishes(): void {
  flourishes.forEach((stop, element) => (element.isConnected ? beginEarly(element) : stop()));
}

/** Plays one animation that is no tile's, in place of the element's last. */
export function flourish(
  element: Element | null | undefined,
  keyframes: Keyframes,
  beatMs: number,
): void {
  queueMicrotask(tidyFlourishes);
  if (!element || !canMove(element, beatMs)) return;
  flourishes.get(element)?.();
  const playback = start(element, keyframes, beatMs);
  const stop = (): void => {
    flourishes.delete(element);
    clearTimeout(timer);
    end(playback);
  };
  const timer = setTimeout(stop, REST_BEATS * beatMs);
  flourishes.set(element, stop);
}

/** A ref for the points that a move has gained. A CSS animation's events would cost a frame more. */
export function float(points: Element | null): void {
  flourish(points, RISE, FLOAT_BEAT_MS);
}

export function restTiles(layer: Element): void {
  flightsByLayer.get(layer)?.forEach(([playback]) => end(playback));
  flightsByLayer.delete(layer);
}

/** Animates a layer whose children are the placed tiles, in order, until `restTiles` is called. */
export function moveTiles(
  layer: Element,
  placements: readonly Placement[],
  cols: number,
  beatMs: number,
): void {
  const last = flightsByLayer.get(layer) ?? new Map<Element, Flight>();
  const [first] = last.values();
  // They all began together.
  const left = first ? shareLeft(first[0]) : 0;
  // Tiles that are still growing take their full size, since what they replaced is now gone.
  last.forEach(([playback]) => playback.cancel());
  const flights = new Map<Element, Flight>();
  flightsByLayer.set(layer, flights);
  if (!canMove(layer, beatMs)) return;

  placements.forEach(({ cell, from = cell, role }, index) => {
    const element = layer.children[index];
    if (!element) return;
    const [row, col] = coordinates(cell, cols);
    const [fromRow, fromCol] = coordinates(from, cols);
    const [right, down] = last.get(element)?.[1] ?? [0, 0];
    const origin: Offset = [fromCol - col + right * left, fromRow - row + down * left];

    if (role && role !== 'merging') {
      const keyframes = role === 'swapping' ? swap(origin) : IN_PLACE[role];
      flights.set(element, [start(element, keyframes, beatMs)]);
    } else if (origin[0] || origin[1]) {
      flights.set(element, [start(element, slide(origin), beatMs), origin]);
    }
  });
  // This also lays the move out while the browser waits for its next frame, which then has only to paint.
  beginEarly(layer);
}
