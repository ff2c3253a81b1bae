import { msg } from '@lingui/core/macro';
import type { Lesson } from './step.js';

export const anchor: Lesson = {
  teaches: msg`Keep the bottom row full, and Right is safe too.`,
  steps: [
    {
      id: 'anchor/fill',
      says: msg`A full row with no pair cannot slide: it is locked. Lock the bottom row before you go for merges.`,
      board: [
        [0, 0, 0, 0],
        [4, 4, 8, 8],
        [16, 16, 4, 0],
        [512, 256, 128, 0],
      ],
      lit: [15],
      goal: { kind: 'lock' },
      moves: 1,
      twos: [12],
      tempting: {
        moves: ['right'],
        says: msg`The row had a gap, so Right dragged the 512 along.`,
      },
    },
    {
      id: 'anchor/go-right',
      says: msg`With the bottom row locked, Right is safe. Use it to bring the 64 over its partner.`,
      board: [
        [0, 0, 0, 0],
        [0, 0, 4, 0],
        [16, 64, 0, 0],
        [512, 256, 128, 64],
      ],
      lit: [9, 15],
      goal: { kind: 'make', tile: 128 },
      moves: 2,
      twos: [0],
      tempting: {
        moves: ['down'],
        says: msg`Down dropped the 4 into the 64’s way.`,
      },
    },
    {
      id: 'anchor/pair',
      says: msg`This row is full, but its pair can still slide. Join the pair, then fill the gap.`,
      board: [
        [0, 0, 0, 0],
        [8, 4, 8, 8],
        [16, 8, 2, 8],
        [512, 256, 32, 32],
      ],
      lit: [14, 15],
      goal: { kind: 'lock' },
      moves: 2,
      twos: [3],
      tempting: {
        moves: ['right'],
        says: msg`A merge opens a gap, so Right pulled the 512 out.`,
      },
    },
    {
      id: 'anchor/lock-first',
      says: msg`The 128 needs to go right. Lock the row first.`,
      board: [
        [0, 0, 0, 0],
        [2, 8, 2, 16],
        [32, 128, 0, 0],
        [512, 256, 128, 0],
      ],
      lit: [9, 14],
      goal: { kind: 'make', tile: 256 },
      moves: 3,
      twos: [0, 0],
      tempting: {
        moves: ['right'],
        says: msg`The row had a gap, so Right dragged the 512 along.`,
      },
    },
    {
      id: 'anchor/play',
      says: msg`Now play on your own. Before each Right, look at the bottom row.`,
      board: [
        [0, 0, 0, 0],
        [4, 8, 4, 8],
        [16, 8, 4, 0],
        [256, 128, 64, 0],
      ],
      goal: { kind: 'make', tile: 512 },
      twos: [12],
      tempting: { moves: ['right'] },
    },
  ],
};
