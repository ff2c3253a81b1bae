import { createGame, step, toBoard, type Board } from '@2048/core';
import { rankMoves } from '@2048/solver';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { learnedScore } from '../src/search/learned.js';
import threeByThree from '../src/search/weights/3x3.js';
import threeByFour from '../src/search/weights/3x4.js';
import { LINE_WEIGHTS } from '../src/search/weights/lines.js';
import { readWeights } from '../src/search/weights/text.js';
import { climb } from '../tuner/climb.js';
import { learn } from '../tuner/learn.js';
import { createLearner } from '../tuner/learner.js';
import { playWith } from '../tuner/play.js';
import { writeWeights } from '../tuner/write-weights.js';
import { boards } from './boards.js';

test.each([
  [3, threeByThree],
  [4, threeByFour],
])('the search and the tuner sum the same weights, on a width of %d', (width, text) => {
  const { weights, sum } = createLearner(width);
  const shipped = readWeights(text);
  expect(shipped).toHaveLength(weights.length);
  weights.set(shipped);
  const row = fc.nat(16 ** width - 1);
  const property = fc.property(row, row, row, (a, b, c) => {
    expect(learnedScore(width)(a, b, c)).toBe(1000 * (4 + Math.max(sum(a, b, c), 0)));
  });
  fc.assert(property, { seed: 2048 });
});

test.each([3, 4])('a board with %d columns is worth the same turned or mirrored', (cols) => {
  const valuesOf = (board: Board): number[] =>
    rankMoves(board, { depth: 2 }).map(({ value }) => value);
  const property = fc.property(boards(3, cols, 7), (board) => {
    const values = valuesOf(board);
    const turned = board[0].map((_, col) => board.map((row) => row[col]));
    for (const image of [turned, board.toReversed(), board.map((row) => row.toReversed())]) {
      const gaps = valuesOf(image).map((value, index) => Math.abs(value - values[index]));
      // Sums are rounded at each level.
      expect(Math.max(0, ...gaps)).toBeLessThanOrEqual(2);
    }
  });
  fc.assert(property, { seed: 2048, numRuns: 40 });
});

test('at depth 2, the best of three games on 3×4 makes 2048', () => {
  const isWon = [1, 2, 3].some((seed) => {
    let { state } = createGame({ seed, rules: { rows: 3, cols: 4 } });
    while (!state.over && !state.won)
      state = step(state, rankMoves(toBoard(state), { depth: 2 })[0].direction);
    return state.won;
  });
  expect(isWon).toBe(true);
});

test('learning gives the same weights each time, which survive being written as text', () => {
  const training = { width: 3, moves: 100_000, latestStart: 100 };
  const weights = learn(training);
  expect(learn(training)).toEqual(weights);
  expect(new Set(weights).size).toBeGreaterThan(500);
  expect(readWeights(writeWeights(weights))).toEqual(
    Array.from(weights, (weight) => Math.round(weight) + 0),
  );
});

test('the climb finds the top of a hill, and leaves the other weights near their start', () => {
  const measure = ({ empty }) => Math.exp(-(Math.log(empty / 2000) ** 2));
  const { empty, loss } = climb({ start: LINE_WEIGHTS, pairs: 400, rate: 0.1, measure });
  expect(empty / 2000).toBeCloseTo(1, 1);
  expect(Math.abs(Math.log(loss / LINE_WEIGHTS.loss))).toBeLessThan(0.7);
});

test('the tuner plays 4×4 as the solver does', () => {
  let { state } = createGame({ seed: 'same' });
  while (!state.over) state = step(state, rankMoves(toBoard(state), { depth: 1 })[0].direction);
  expect(playWith(LINE_WEIGHTS, 1, ['same'])).toEqual([state.score]);
});
