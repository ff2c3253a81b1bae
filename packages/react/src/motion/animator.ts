import type { Direction } from '@2048/core';
import type { useAnimate } from 'framer-motion/mini';
import { coordinates, type Placement, type Scene } from './scene.js';

export type Animate = ReturnType<typeof useAnimate>[1];
type Playback = ReturnType<Animate>;

// CSS holds every tile at its resting place. An animation is only an offset that shrinks to nothing,
// so the board is right whether it runs, is cut short or never starts.

/** A new tile waits unseen until the slides have all but ended. Lengths are in slides. */
const ENTRANCES = {
  merged: { scales: [0, 0, 1.16, 1], times: [0, 0.3, 0.5, 1], length: 2.2 },
  spawned: { scales: [0, 0, 1], times: [0, 0.35, 1], length: 2.2 },
};

const NUDGES: Record<Direction, string> = {
  up: '0,-1%',
  right: '1%,0',
  down: '0,1%',
  left: '-1%,0',
};

function mayAnimate(duration: number): boolean {
  return duration > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Shows that a move is blocked. */
export function nudge(
  animate: Animate,
  tiles: Element,
  direction: Direction,
  duration: number,
): void {
  if (!mayAnimate(duration)) return;
  const transform = ['none', `translate(${NUDGES[direction]})`, 'none'];
  void animate(tiles, { transform }, { duration: duration / 600 });
}

/** Plays one scene after another on a layer whose children are the placed tiles, in order. */
export function createAnimator(
  animate: Animate,
): (layer: Element, scene: Scene, placements: readonly Placement[], duration: number) => void {
  const flights = new WeakMap<Element, Playback>();
  let entrances: Playback[] = [];

  return (layer, scene, placements, duration) => {
    const { cols } = scene.state.rules;
    const elements = [...layer.children];
    // Tiles that are still growing take their full size, since what they replaced is now gone.
    for (const entrance of entrances) entrance.cancel();
    entrances = [];
    if (!scene.move) for (const element of elements) flights.get(element)?.cancel();
    if (!mayAnimate(duration)) return;

    // All reads come before any write, so that styles are worked out once at most.
    const offsets = elements.map((element) =>
      flights.get(element)?.state === 'running' ? getComputedStyle(element).transform : 'none',
    );

    placements.forEach(({ cell, from, role }, index) => {
      const element = elements[index];
      if (!element) return;
      if (from !== undefined) {
        const [row, col] = coordinates(cell, cols);
        const [fromRow, fromCol] = coordinates(from, cols);
        const offset = offsets[index]?.replace('none', '');
        const start = `translate(${(fromCol - col) * 100}%,${(fromRow - row) * 100}%) ${offset}`;
        flights.get(element)?.cancel();
        flights.set(
          element,
          animate(element, { transform: [start, 'none'] }, { duration: duration / 1000 }),
        );
      } else if (role && role !== 'merging') {
        const { scales, times, length } = ENTRANCES[role];
        const transform = scales.map((scale) => `scale(${scale})`);
        const timing = {
          duration: (length * duration) / 1000,
          times,
          ease: times.map(() => 'easeOut' as const),
        };
        entrances.push(animate(element, { transform }, timing));
      }
    });
  };
}
