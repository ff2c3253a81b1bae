import { msg } from '@lingui/core/macro';
import type { Lesson } from './step.js';

export const corner: Lesson = {
  teaches: msg`Keep your largest tile in one corner.`,
  steps: [
    {
      id: 'corner/home',
      says: msg`Your largest tile belongs in a corner, where it is out of the way. These lessons use the bottom left.`,
      board: [
        [0, 0, 0, 0],
        [0, 2, 0, 0],
        [256, 8, 4, 2],
        [0, 128, 32, 2],
      ],
      lit: [8, 12],
      goal: { kind: 'corner' },
      moves: 1,
      tempting: {
        moves: ['left'],
        says: msg`Left gave the corner to the 128, and the 256 is stuck above it.`,
      },
    },
    {
      id: 'corner/two-moves',
      says: msg`Down and Left never pull the 256 out of its corner. Make most of your moves with these two.`,
      board: [
        [0, 0, 0, 0],
        [4, 2, 0, 16],
        [8, 32, 4, 0],
        [256, 128, 16, 0],
      ],
      lit: [7, 14],
      goal: { kind: 'make', tile: 32 },
      moves: 2,
      twos: [12],
      tempting: {
        moves: ['right'],
        says: msg`Right pulled the 256 out, and a new tile took its place.`,
      },
    },
    {
      id: 'corner/which-way',
      says: msg`Two tiles join whichever way you push them together. Choose the way that keeps the corner.`,
      board: [
        [0, 0, 0, 0],
        [2, 0, 0, 0],
        [8, 64, 2, 0],
        [256, 64, 32, 16],
      ],
      lit: [9, 13],
      goal: { kind: 'make', tile: 128 },
      moves: 1,
      twos: [12],
      tempting: {
        moves: ['up'],
        says: msg`Up joined them, but it lifted the 256 too. Save Up for emergencies.`,
      },
    },
    {
      id: 'corner/line-up',
      says: msg`Think one move ahead: first line two tiles up, then join them.`,
      board: [
        [0, 0, 0, 0],
        [4, 2, 0, 0],
        [8, 0, 0, 128],
        [256, 128, 4, 0],
      ],
      lit: [11, 13],
      goal: { kind: 'make', tile: 512 },
      moves: 3,
      twos: [3, 3],
      tempting: {
        moves: ['down'],
        says: msg`Down dropped the 128 behind the 4, away from its partner.`,
      },
    },
  ],
};
