import { msg } from '@lingui/core/macro';
import type { Lesson } from './step.js';

export const finish: Lesson = {
  teaches: msg`Line up the last pair, and reach 2048.`,
  steps: [
    {
      id: 'finish/chain',
      says: msg`All that 2048 needs is here. Do not hurry: see the whole chain before you start it.`,
      board: [
        [0, 0, 0, 0],
        [0, 0, 4, 0],
        [16, 128, 0, 0],
        [1024, 512, 256, 128],
      ],
      lit: [9, 12, 13, 14, 15],
      goal: { kind: 'make', tile: 2048 },
      moves: 5,
      twos: [0, 0],
      tempting: {
        moves: ['down'],
        says: msg`Down dropped the 4 into the 128’s way.`,
      },
    },
    {
      id: 'finish/shift',
      says: msg`The 256s are one column apart. A small merge can shift a row by one cell.`,
      board: [
        [0, 0, 0, 0],
        [2, 4, 8, 4],
        [16, 256, 8, 8],
        [1024, 512, 256, 16],
      ],
      lit: [9, 14],
      goal: { kind: 'make', tile: 2048 },
      moves: 4,
      tempting: {
        moves: ['left'],
        says: msg`Left joined the 8s, but the 256 stayed where it was.`,
      },
    },
    {
      id: 'finish/safe-up',
      says: msg`With the left columns locked, even Up is safe. Use it to line up the 128s.`,
      board: [
        [2, 4, 2, 0],
        [4, 8, 16, 2],
        [16, 32, 128, 4],
        [1024, 512, 256, 128],
      ],
      lit: [10, 15],
      goal: { kind: 'make', tile: 2048 },
      moves: 5,
      tempting: {
        moves: ['right'],
        says: msg`Right unlocked the columns, and the 128s are still apart.`,
      },
    },
    {
      id: 'finish/play',
      says: msg`Now finish it on your own. Keep the corner, lock the rows and feed the snake.`,
      board: [
        [2, 0, 0, 0],
        [4, 0, 0, 2],
        [4, 8, 16, 64],
        [1024, 512, 256, 128],
      ],
      goal: { kind: 'make', tile: 2048 },
      tempting: { moves: ['up'] },
    },
  ],
};
