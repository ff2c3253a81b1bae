import { slide } from '@2048/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyBoard, anyDirection, board } from './play.js';

describe('slide', () => {
  it.each([
    ['8 8 16 0', 'left', '16 16 0 0', 16],
    ['2 2 2 2', 'right', '0 0 4 4', 8],
    ['0 4 4 4', 'right', '0 0 4 8', 8],
    ['4 4 4 0', 'left', '8 4 0 0', 8],
    ['2 0 0 2', 'left', '4 0 0 0', 4],
    ['4 2 2 0', 'left', '4 4 0 0', 4],
    ['2 4 2 0', 'right', '0 2 4 2', 0],
    ['131072 131072 0 0', 'left', '262144 0 0 0', 262144],
    [`${2 ** 40} 0 0 ${2 ** 40}`, 'right', `0 0 0 ${2 ** 41}`, 2 ** 41],
  ] as const)('%s %s is %s', (before, direction, after, points) => {
    expect(slide(board(`${before} / 0 0 0 0`), direction)).toEqual({
      board: board(`${after} / 0 0 0 0`),
      points,
      moved: true,
    });
  });

  it('reports a blocked move', () => {
    const blocked = board('2 4 / 8 0');
    expect(slide(blocked, 'left')).toEqual({ board: blocked, points: 0, moved: false });
  });

  it('conserves tile mass', () => {
    const mass = (rows) => rows.flat().reduce((sum, value) => sum + value);
    fc.assert(
      fc.property(anyBoard, anyDirection, (before, direction) => {
        expect(mass(slide(before, direction).board)).toBe(mass(before));
      }),
    );
  });

  // Together these two make every rotation and mirror.
  it.each([
    {
      name: 'mirror',
      turn: (rows) => rows.map((row) => row.toReversed()),
      turned: { up: 'up', right: 'left', down: 'down', left: 'right' } as const,
    },
    {
      name: 'transpose',
      turn: (rows) => rows[0].map((_, col) => rows.map((row) => row[col])),
      turned: { up: 'left', right: 'down', down: 'right', left: 'up' } as const,
    },
  ])('is the same under a $name', ({ turn, turned }) => {
    fc.assert(
      fc.property(anyBoard, anyDirection, (before, direction) => {
        const plain = slide(before, direction);
        expect(slide(turn(before), turned[direction])).toEqual({
          ...plain,
          board: turn(plain.board),
        });
      }),
    );
  });
});
