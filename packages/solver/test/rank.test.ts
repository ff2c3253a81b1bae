import { createGame, slide, step, toBoard, type Board, type GameState } from '@2048/core';
import { rankMoves, type RankOptions } from '@2048/solver';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { boardOf, boards, boardsOfAnySize, directions, finished, opening } from './boards.js';

const middleGame = boardOf('512 256 64 8 / 16 32 8 2 / 4 2 0 0 / 0 2 0 0');

function playOut(side: number, depth: number, maxMoves: number): GameState {
  let { state } = createGame({ seed: 'test', rules: { rows: side, cols: side } });
  for (let count = 0; count < maxMoves; count++) {
    const [best] = rankMoves(toBoard(state), { depth });
    if (best) state = step(state, best.direction);
  }
  return state;
}

/** Makes each reading of the clock 1 ms later than the last. Returns the time that has passed. */
function tickOnEachReading(): () => number {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
  return () => now - 1;
}

afterEach(() => vi.restoreAllMocks());

describe('the ranking', () => {
  test.each<RankOptions>([{ depth: 1 }, { timeMs: 0 }, { timeMs: 3 }])(
    'holds just the legal moves, best first, with %o',
    (options) => {
      tickOnEachReading();
      const property = fc.property(fc.oneof(boards(4, 4, 17), boardsOfAnySize(10)), (board) => {
        const moves = rankMoves(board, options);
        const legal = directions.filter((direction) => slide(board, direction).moved);
        expect(moves.map(({ direction }) => direction).sort()).toEqual(legal.sort());
        const values = moves.map(({ value }) => value);
        expect(values).toEqual(values.filter(Number.isFinite).sort((one, other) => other - one));
      });
      fc.assert(property, { seed: 2048, numRuns: 60 });
    },
  );

  test('is empty on a finished board, and on one with no tiles', () => {
    expect(rankMoves(finished)).toEqual([]);
    expect(rankMoves(boardOf('2 4 8 / 4 8 2'))).toEqual([]);
    expect(rankMoves(boardOf('0 0 / 0 0'))).toEqual([]);
  });

  test('is the same at a given depth, whatever was asked in between', () => {
    const first = rankMoves(middleGame, { depth: 4 });
    rankMoves(middleGame, { depth: 4, fourChance: 0.9 });
    rankMoves(middleGame, { timeMs: 1 });
    expect(rankMoves(middleGame, { depth: 4 })).toEqual(first);
  });
});

describe('play', () => {
  test.each([1, 2 ** 10, 2 ** 90])('follows fourChance, with large tiles times %d', (scale) => {
    // Left leaves a gap beside a 2, and up leaves one beside a 4. The other tile there loses.
    const board = boardOf('0 8 16 32 / 16 64 128 2 / 32 8 16 64 / 64 4 32 8').map((row) =>
      row.map((value) => (value > 4 ? value * scale : value)),
    );
    expect(rankMoves(board, { depth: 1, fourChance: 0.1 })[0]?.direction).toBe('left');
    expect(rankMoves(board, { depth: 1, fourChance: 0.9 })[0]?.direction).toBe('up');
  });

  test('wins a game on 4×4 at depth 2', () => {
    expect(playOut(4, 2, 1100)).toMatchObject({ won: true, over: false });
  });

  test('makes 256 on 3×3 at depth 3', () => {
    expect(toBoard(playOut(3, 3, 150)).flat()).toContain(256);
  });
});

describe('timeMs', () => {
  test.each([
    ['4×4', middleGame],
    ['10×10', toBoard(createGame({ seed: 1, rules: { rows: 10, cols: 10 } }).state)],
  ])('ends a search on %s, even one given a depth', (_, board) => {
    const elapsed = tickOnEachReading();
    expect(rankMoves(board, { timeMs: 50, depth: 30 })).toHaveLength(4);
    expect(elapsed()).toBeGreaterThanOrEqual(25);
    expect(elapsed()).toBeLessThanOrEqual(51);
  });

  test('never lets a search that was cut off set a value', () => {
    const passes = [1, 2, 3, 4, 5].map((depth) => rankMoves(middleGame, { depth }));
    const known = passes.flat().map(({ value }) => value);
    tickOnEachReading();
    for (let timeMs = 10; timeMs < 100; timeMs += 7) {
      for (const { value } of rankMoves(middleGame, { timeMs })) expect(known).toContain(value);
    }
  });
});

describe('bad input throws, and names the cause', () => {
  test.each([
    ['null', 'board must be an array of rows'],
    ['[2, 4, 8, 16]', 'board must be an array of rows'],
    ['[]', 'board rows must be'],
    ['[[2, 0], [0]]', 'board[1].length must be 2'],
    ['[[2, 0], [0, 3]]', 'board[1][1] must be 0 or a power of two'],
    ['[[2, "4"], [0, 0]]', 'board[0][1] must be 0 or a power of two'],
  ])('the board %s', (json, message) => {
    const board: Board = JSON.parse(json);
    expect(() => rankMoves(board)).toThrow(message);
  });

  test.each<[RankOptions, string]>([
    [{ fourChance: 1.5 }, 'fourChance must be a number from 0 to 1, not 1.5'],
    [{ timeMs: -1 }, 'timeMs must be a finite number of 0 or more, not -1'],
    [{ timeMs: NaN }, 'timeMs must be'],
    [{ timeMs: Infinity }, 'timeMs must be'],
    [{ depth: 0 }, 'depth must be an integer from 1 to 30, not 0'],
    [{ depth: 1.5 }, 'depth must be'],
    [{ depth: 31 }, 'depth must be'],
  ])('the options %o', (options, message) => {
    expect(() => rankMoves(opening, options)).toThrow(message);
  });
});
