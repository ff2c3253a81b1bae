import { slide, type Board } from '@2048/core';
import { rankMoves } from '@2048/solver';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scoreBoard, scoreLoss } from '../src/search/evaluation.js';
import { createTables } from '../src/search/tables.js';
import { boardOf, boards, boardsOfAnySize, directions } from './boards.js';

function powersOf(board: Board): number[] {
  return board.flat().map((value) => value && Math.round(Math.log2(value)));
}

function score(board: Board): number {
  return scoreBoard(Uint8Array.from(powersOf(board)), board.length, board[0]?.length ?? 0);
}

function slidBoards(board: Board): Board[] {
  return directions
    .map((direction) => slide(board, direction))
    .flatMap((slid) => (slid.moved ? [slid.board] : []));
}

/** Expectimax on the core's own `slide`, with no table, packing or cut-off. */
function naive(board: Board, depth: number, fourChance: number, loss: number): number {
  if (depth <= 0) return score(board);
  const outcomes = board.flatMap((values, row) =>
    values.flatMap((value, col) => {
      if (value !== 0) return [];
      const best = (tile: number): number => {
        const next = slidBoards(board.with(row, values.with(col, tile)));
        const worths = next.map((slid) => naive(slid, depth - tile / 2, fourChance, loss));
        return worths.length > 0 ? Math.max(...worths) : loss;
      };
      return [(1 - fourChance) * best(2) + fourChance * best(4)];
    }),
  );
  return outcomes.reduce((sum, outcome) => sum + outcome) / outcomes.length;
}

function expectNaiveValues(board: Board, depth: number, fourChance: number): void {
  const [first] = slidBoards(board).sort((one, other) => score(other) - score(one));
  const loss = first ? scoreLoss(score(first), powersOf(first)) : NaN;
  for (const { direction, value } of rankMoves(board, { depth, fourChance })) {
    const wanted = naive(slide(board, direction).board, depth, fourChance, loss);
    // The 4×4 search rounds twice at each level.
    expect(Math.abs(value - wanted)).toBeLessThanOrEqual(2 * depth);
  }
}

const fourChances = fc.constantFrom(0.1, 0.25, 0, 1);

describe('values equal those of a naive expectimax', () => {
  test.each([
    { name: '4×4', arbitrary: boards(4, 4, 12), depth: 1, numRuns: 200 },
    { name: '4×4', arbitrary: boards(4, 4, 12), depth: 2, numRuns: 20 },
    {
      name: '4×4 around the largest packed tile',
      arbitrary: boards(4, 4, 17),
      depth: 1,
      numRuns: 100,
    },
    { name: 'any size', arbitrary: boardsOfAnySize(6), depth: 1, numRuns: 100 },
    { name: '3×4', arbitrary: boards(3, 4, 100), depth: 2, numRuns: 20 },
    { name: '2×3', arbitrary: boards(2, 3, 6), depth: 4, numRuns: 15 },
  ])('$name at depth $depth', ({ arbitrary, depth, numRuns }) => {
    expect.hasAssertions();
    const property = fc.property(arbitrary, fourChances, (board, fourChance) =>
      expectNaiveValues(board, depth, fourChance),
    );
    fc.assert(property, { seed: 2048, numRuns });
  });

  test.each([
    ['a loss is near', '2 4 8 16 / 256 128 64 32 / 512 1024 8 4 / 4 2 0 0', 4],
    ['two 32768s merge', '32768 32768 8 4 / 64 32 16 2 / 2 4 8 16 / 4 2 0 0', 2],
    [
      'a second 32768 is made, and merges',
      '32768 16384 8192 8192 / 64 32 16 2 / 2 4 8 16 / 4 2 4 0',
      3,
    ],
    ['one 32768 is packed', '32768 16384 4096 4096 / 64 32 16 2 / 2 4 8 16 / 4 2 4 0', 3],
  ])('where %s', (_, text, depth) => {
    expect.hasAssertions();
    expectNaiveValues(boardOf(text), depth, 0.1);
  });
});

test('the tables move every line of tiles up to 16384 as `slide` does', () => {
  const { toFirst, toLast } = createTables();
  const unpack = (line = NaN): number[] =>
    [0, 4, 8, 12].map((shift) => (line >> shift) & 0xf).map((power) => power && 2 ** power);
  const lines = [...toFirst.keys()].filter((line) => !unpack(line).includes(32768));
  const wrong = lines.filter((line) => {
    const board = [unpack(line), unpack(0)];
    return (
      String(unpack(toFirst[line])) !== String(slide(board, 'left').board[0]) ||
      String(unpack(toLast[line])) !== String(slide(board, 'right').board[0])
    );
  });
  expect(lines).toHaveLength(15 ** 4);
  expect(wrong).toEqual([]);
});
