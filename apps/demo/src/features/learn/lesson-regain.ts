import { msg } from '@lingui/core/macro';
import type { Lesson } from './step.js';

export const regain: Lesson = {
  teaches: msg`If you lose the corner, win it back at once.`,
  steps: [
    {
      id: 'regain/straight-back',
      says: msg`Sometimes Up is the only move. Make it, then come straight back.`,
      board: [
        [0, 0, 0, 0],
        [2, 4, 8, 2],
        [4, 16, 32, 8],
        [512, 256, 128, 64],
      ],
      goal: { kind: 'corner' },
      moves: 2,
      twos: [15],
      tempting: {
        moves: ['up', 'left'],
        says: msg`Left slid the new tile under the 512.`,
      },
    },
    {
      id: 'regain/empty',
      says: msg`An empty corner will not stay empty. Take it before any merge.`,
      board: [
        [0, 0, 0, 0],
        [8, 4, 4, 0],
        [8, 64, 16, 2],
        [0, 512, 256, 32],
      ],
      lit: [12, 13],
      goal: { kind: 'corner' },
      moves: 1,
      tempting: {
        moves: ['down'],
        says: msg`Down dropped a small tile into the corner.`,
      },
    },
    {
      id: 'regain/slide-out',
      says: msg`A 2 has the corner. The 512’s row is locked, so you can slide the 2 out from under it.`,
      board: [
        [0, 0, 0, 0],
        [4, 4, 2, 0],
        [512, 32, 8, 2],
        [2, 256, 64, 0],
      ],
      lit: [8, 9, 10, 11, 12],
      goal: { kind: 'corner' },
      moves: 2,
      twos: [0],
      tempting: {
        moves: ['down'],
        says: msg`Down filled the bottom row, and locked the 2 in.`,
      },
    },
    {
      id: 'regain/lift-out',
      says: msg`Columns lock too. The 512’s column is full, so only the 2 beside it can rise.`,
      board: [
        [0, 8, 2, 0],
        [0, 16, 4, 8],
        [0, 64, 16, 4],
        [2, 512, 256, 128],
      ],
      lit: [1, 5, 9, 13],
      goal: { kind: 'corner' },
      moves: 2,
      twos: [15],
      tempting: {
        moves: ['left'],
        says: msg`Left broke up the column that held the 512 down.`,
      },
    },
  ],
};
