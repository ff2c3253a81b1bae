import { msg } from '@lingui/core/macro';
import type { Lesson } from './step.js';

export const forced: Lesson = {
  teaches: msg`Never leave Up as your only move.`,
  steps: [
    {
      id: 'forced/block',
      says: msg`A solid block of tiles with no pair can only move Up. Do not let the next new tile complete one.`,
      board: [
        [0, 0, 0, 8],
        [2, 4, 16, 0],
        [8, 16, 32, 0],
        [512, 256, 128, 64],
      ],
      lit: [7, 11],
      goal: { kind: 'hold' },
      moves: 2,
      twos: [7],
      tempting: {
        moves: ['down'],
        says: msg`The new tile completed a block, so Up is the only move.`,
      },
    },
    {
      id: 'forced/keep-a-pair',
      says: msg`A pair always gives you a move. Join the 4s in the way that makes a new pair.`,
      board: [
        [0, 0, 0, 0],
        [4, 2, 4, 4],
        [2, 4, 16, 8],
        [512, 256, 128, 16],
      ],
      lit: [6, 7],
      goal: { kind: 'hold' },
      moves: 2,
      twos: [7],
      tempting: {
        moves: ['left'],
        says: msg`The new tile completed a block, so Up is the only move.`,
      },
    },
    {
      id: 'forced/stairs',
      says: msg`A staircase blocks both Down and Left. With a gap in the bottom row, that costs the corner.`,
      board: [
        [0, 0, 0, 0],
        [16, 0, 0, 4],
        [64, 32, 16, 0],
        [512, 256, 128, 0],
      ],
      lit: [15],
      goal: { kind: 'hold' },
      moves: 2,
      twos: [6],
      tempting: {
        moves: ['left'],
        says: msg`Down and Left are blocked now, and both other moves pull the 512 out.`,
      },
    },
    {
      id: 'forced/play',
      says: msg`Now play on your own. Before each move, ask what the next one could be.`,
      board: [
        [2, 0, 2, 0],
        [4, 8, 2, 0],
        [4, 16, 32, 4],
        [512, 256, 64, 32],
      ],
      goal: { kind: 'hold' },
      moves: 15,
      twos: [7],
      tempting: {
        moves: ['down'],
        says: msg`The new tile completed a block, so Up is the only move.`,
      },
    },
  ],
};
