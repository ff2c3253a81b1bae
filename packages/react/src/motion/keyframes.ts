import type { Direction } from '@2048/core';

/** A distance in cells. */
export type Offset = readonly [right: number, down: number];

/** Transforms, each with the beat at which it is reached. The way on from each eases out, unless it says. */
export type Keyframes = readonly (readonly [beat: number, transform: string, ease?: 'easeIn'])[];

/** Not 0: Chromium would then run the animation on the main thread. */
const UNSEEN = 'scale(0.001)';

const translate = ([right, down]: Offset): string => `translate(${right * 100}%,${down * 100}%)`;

/** New tiles wait for the slides to be nearly over. */
export const IN_PLACE: Record<'merged' | 'spawned' | 'removed', Keyframes> = {
  merged: [
    [0, UNSEEN],
    [0.7, UNSEEN],
    [1.25, 'scale(1.15)'],
    [2, 'none'],
  ],
  spawned: [
    [0, UNSEEN],
    [0.7, UNSEEN],
    [2, 'none'],
  ],
  removed: [
    [0, 'none'],
    [0.6, 'scale(1.12)', 'easeIn'],
    [2, UNSEEN],
  ],
};

/** A slide takes one beat. */
export function slide(from: Offset): Keyframes {
  return [
    [0, translate(from)],
    [1, 'none'],
  ];
}

/** Each tile of a swap keeps to one side of the line between them, so that both stay in sight. */
export function swap([right, down]: Offset): Keyframes {
  const aside = 0.3 / Math.hypot(right, down);
  return [
    [0, translate([right, down]), 'easeIn'],
    [1, translate([right / 2 - down * aside, down / 2 + right * aside])],
    [2, 'none'],
  ];
}

const NUDGES = { up: '0,-1%', right: '1%', down: '0,1%', left: '-1%' };

/** For the whole layer of tiles, when a move is blocked. */
export function nudge(direction: Direction): Keyframes {
  return [
    [0, 'none'],
    [1, `translate(${NUDGES[direction]})`],
    [2, 'none'],
  ];
}

/** For the points that a move has gained. */
export const RISE: Keyframes = [
  [0, 'none'],
  [1.5, 'translateY(-130%)', 'easeIn'],
  [2, `translateY(-150%) ${UNSEEN}`],
];
