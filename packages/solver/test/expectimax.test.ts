import { rankOf, slide, type Board } from '@2048/core';
import { rankMoves } from '@2048/solver';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { slidesOf } from '../src/packed-line.js';
import { scoreBoard, scoreLoss } from '../src/search/evaluation.js';
import { boardOf, boards, boardsOfAnySize, directions } from './boards.js';

function flat(board: Board) {
  return { powers: board.flat().map(rankOf), rows: board.length, cols: board[0].length };
}

function score(board: Board): number {
  return scoreBoard(flat(board));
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
  const loss = first ? scoreLoss(flat(first)) : NaN;
  for (const { direction, value } of rankMoves(board, { depth, fourChance })) {
    const wanted = naive(slide(board, direction).board, depth, fourChance, loss);
    // The 4×4 search rounds twice at each level.
    expect(Math.abs(value - wanted)).toBeLessThanOrEqual(2 * depth);
  }
}

const fourChances = fc.constantFrom(0.1, 0.25, 0, 1);

describe('values equal those of a naive expectimax', () => {
  test.each([
    { name: '4×4', arbitrary: boards(4, 4, 12), depth: 1, numRuns: 80 },
    { name: '4×4', arbitrary: boards(4, 4, 12), depth: 2, numRuns: 8 },
    {
      name: '4×4 around the largest packed tile',
      arbitrary: boards(4, 4, 17),
      depth: 1,
      numRuns: 50,
    },
    { name: 'any size', arbitrary: boardsOfAnySize(6), depth: 1, numRuns: 50 },
    { name: '3×4', arbitrary: boards(3, 4, 100), depth: 2, numRuns: 8 },
    { name: '2×3', arbitrary: boards(2, 3, 6), depth: 4, numRuns: 6 },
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
  const { toFirst, toLast } = slidesOf(4);
  const unpack = (line = NaN): number[] =>
    [0, 4, 8, 12].map((shift) => (line >> shift) & 0xf).map((power) => power && 1 << power);
  const lines = [...toFirst.keys()].filter((line) => !unpack(line).includes(32768));
  expect(lines).toHaveLength(15 ** 4);
  const wrong = [];
  // Nine lines make a board.
  for (let at = 0; at < lines.length; at += 9) {
    const rows = lines.slice(at, at + 9);
    const board = rows.map(unpack);
    const byTables = [toFirst, toLast].map((table) => rows.map((line) => unpack(table[line])));
    const byCore = [slide(board, 'left').board, slide(board, 'right').board];
    if (JSON.stringify(byTables) !== JSON.stringify(byCore)) wrong.push(board);
  }
  expect(wrong).toEqual([]);
});
