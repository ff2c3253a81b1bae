import { msg } from '@lingui/core/macro';
import type { Lesson } from './step.js';

export const snake: Lesson = {
  teaches: msg`Keep tiles in order of size, and they merge in a chain.`,
  steps: [
    {
      id: 'snake/chain',
      says: msg`Keep the bottom row in order, largest first. Then one merge sets off the next.`,
      board: [
        [0, 0, 2, 4],
        [0, 0, 4, 8],
        [0, 0, 16, 64],
        [512, 256, 128, 64],
      ],
      lit: [11, 12, 13, 14, 15],
      goal: { kind: 'make', tile: 1024 },
      moves: 4,
      tempting: { moves: ['up'] },
    },
    {
      id: 'snake/turn',
      says: msg`At the wall, the chain turns back like a snake. So the second row grows toward the right.`,
      board: [
        [0, 0, 0, 0],
        [0, 2, 4, 8],
        [0, 16, 16, 32],
        [512, 256, 128, 64],
      ],
      lit: [9, 10, 11, 15],
      goal: { kind: 'make', tile: 128 },
      moves: 3,
      twos: [11],
      tempting: {
        moves: ['left'],
        says: msg`Left opened the turn, and a new tile got into it.`,
      },
    },
    {
      id: 'snake/second-row',
      says: msg`Lock the second row too. Then you can go Left without breaking the snake.`,
      board: [
        [2, 0, 0, 0],
        [0, 0, 4, 8],
        [0, 8, 16, 32],
        [512, 256, 128, 64],
      ],
      lit: [8],
      goal: { kind: 'make', tile: 64 },
      moves: 5,
      twos: [3, 3, 2],
      tempting: {
        moves: ['left'],
        says: msg`The second row had a gap, so the 32 slid away from the 64.`,
      },
    },
    {
      id: 'snake/tail',
      says: msg`A small tile in the bottom row holds up the whole snake. Feed it whenever you can.`,
      board: [
        [0, 0, 0, 0],
        [2, 8, 2, 8],
        [0, 8, 64, 8],
        [512, 256, 128, 8],
      ],
      lit: [15],
      goal: { kind: 'make', tile: 16 },
      moves: 1,
      tempting: {
        moves: ['left'],
        says: msg`Left took its partner away, and the 8 stays small.`,
      },
    },
    {
      id: 'snake/play',
      says: msg`Now play on your own. Add to the snake’s small end, and leave its large tiles alone.`,
      board: [
        [0, 0, 0, 0],
        [2, 0, 0, 2],
        [0, 4, 8, 16],
        [512, 256, 128, 64],
      ],
      goal: { kind: 'make', tile: 1024 },
      tempting: { moves: ['up'] },
    },
  ],
};
