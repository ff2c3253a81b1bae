import { possibleSpawns, slide, toBoard, turnsOf, type Board, type Direction } from '@2048/core';
import { explainMove, rankMoves, reviewMove, type Reason } from '@2048/solver';
import { expect, test } from 'vitest';
import { boardOf, directions, forced, opening } from './boards.js';
import { aimlessGame, carelessGame } from './games.js';

test.each([
  [
    '512 64 8 0 / 2 0 0 0 / 0 2 0 0 / 0 0 0 0',
    'left',
    'down',
    { kind: 'corner', tile: 512, cells: [0] },
  ],
  [
    '0 512 64 8 / 0 2 4 0 / 0 0 0 0 / 0 0 0 0',
    'left',
    'down',
    { kind: 'regain', tile: 512, cells: [1, 0] },
  ],
  [
    '512 64 32 16 / 8 16 2 4 / 16 0 4 8 / 0 0 0 0',
    'right',
    'left',
    { kind: 'forced', tile: 512, chance: expect.closeTo(0.18) },
  ],
  [
    '512 64 32 0 / 0 0 0 8 / 0 2 0 0 / 4 0 0 0',
    'up',
    'left',
    { kind: 'anchor', tile: 512, cells: [0, 1, 2, 3] },
  ],
  [
    '256 256 32 8 / 0 2 0 0 / 4 0 0 0 / 0 0 0 0',
    'left',
    'up',
    { kind: 'merge', tile: 512, cells: [0, 1] },
  ],
  [
    '512 128 32 16 / 0 0 16 0 / 2 0 0 0 / 0 0 0 0',
    'right',
    'up',
    { kind: 'pair', tile: 16, cells: [3, 6] },
  ],
  [
    '512 128 64 32 / 2 0 64 0 / 32 0 0 0 / 0 0 0 0',
    'right',
    'left',
    { kind: 'trapped', tile: 2, cells: [4, 6, 0, 8] },
  ],
])('on %s, %s against %s', (text, direction, against, reason) => {
  expect(explainMove(boardOf(text), direction, { against })).toMatchObject({ ...reason, against });
});

test('a move that gives up the corner says so, and what that buys', () => {
  const board = boardOf('1024 256 4 2 / 8 32 64 4 / 2 16 32 64 / 2 4 8 16');
  expect(explainMove(board, 'down')).toMatchObject({
    kind: 'risk',
    against: 'up',
    leavesCorner: 1024,
  });
  expect(explainMove(board, 'up')).toMatchObject({ kind: 'corner', leavesCorner: null });
});

test('a forced move has no reason, and a blocked one is refused', () => {
  expect(explainMove(forced.up, 'up')).toBeNull();
  expect(() => explainMove(forced.up, 'down')).toThrow(
    'direction must be a legal move (up), not "down"',
  );
  expect(() => explainMove(forced.up, 'up', { against: 'left' })).toThrow(
    'against must be a legal move',
  );
  expect(() => explainMove(opening, 'up', { against: 'up' })).toThrow(
    'against must be another move',
  );
});

const legalOn = (board: Board): Direction[] =>
  directions.filter((each) => slide(board, each).moved);
const countOf = (board: Board, tile: number): number =>
  board.flat().filter((each) => each === tile).length;

function cornersOf(board: Board): number[] {
  const [cols, cells] = [board[0].length, board.flat().length];
  return [0, cols - 1, cells - cols, cells - 1];
}

function holdsCorner(board: Board, tile: number): boolean {
  return cornersOf(board).some((cell) => board.flat()[cell] >= tile);
}

function isLocked(board: Board, cells: readonly number[]): boolean {
  const line = cells.map((cell) => board.flat()[cell]);
  return !line.includes(0) && !slide([line, line.map(() => 0)], 'left').moved;
}

function isTrapped(board: Board, tile: number): boolean {
  return board.some((values, row) =>
    values.some((value, col) => {
      const around = [
        values[col - 1],
        values[col + 1],
        board[row - 1]?.[col],
        board[row + 1]?.[col],
      ];
      return value === tile && around.every((other) => other === undefined || other >= 4 * tile);
    }),
  );
}

function chanceOfForcing(board: Board, corner: number, tile: number): number {
  const forcing = possibleSpawns(board).filter(({ cell, value }) => {
    const next = board.map((row, at) =>
      row.map((old, col) => (at * row.length + col === cell ? value : old)),
    );
    const moves = legalOn(next);
    return moves.length > 0 && moves.every((move) => slide(next, move).board.flat()[corner] < tile);
  });
  return forcing.reduce((sum, { chance }) => sum + chance, 0);
}

/** Checks a reason by core's rules alone. */
function isTrue(board: Board, direction: Direction, reason: Reason): boolean {
  const [best, other] = [slide(board, direction).board, slide(board, reason.against).board];
  const { cells, tile } = reason;
  const lit = cells.map((cell) => board.flat()[cell]);
  const isLargest = tile === Math.max(...board.flat()) && lit.includes(tile);
  const checks = {
    risk: () =>
      reason.risk === reviewMove(board, reason.against).risk && reason.bestRisk < reason.risk,
    corner: () => isLargest && best.flat()[cells[0]] >= tile && other.flat()[cells[0]] < tile,
    regain: () => isLargest && !holdsCorner(board, tile) && holdsCorner(best, tile),
    forced: () =>
      isLargest && Math.abs(reason.chance - chanceOfForcing(other, cells[0], tile)) < 1e-9,
    anchor: () => isLargest && isLocked(best, cells) && !isLocked(other, cells),
    trapped: () => lit[0] === tile && isTrapped(other, tile),
    merge: () =>
      lit.every((value) => value === tile / 2) && countOf(best, tile) > countOf(board, tile),
    pair: () => directions.some((next) => slide(best, next).points >= 2 * tile),
    room: () => reason.empty === countOf(other, 0) && reason.bestEmpty === countOf(best, 0),
    order: () => !lit.includes(0),
    outlook: () => !lit.includes(0),
  };
  return cells.length > 0 && !lit.includes(undefined) && checks[reason.kind]();
}

test('every reason is true of its board, and every kind turns up', () => {
  const games = [
    carelessGame({ seed: 1 }, 300),
    carelessGame({ seed: 1, rules: { rows: 4, cols: 3 } }, 100),
    aimlessGame({ seed: 1, rules: { rows: 2, cols: 5 } }),
  ];
  const boards = games.flatMap((game) => [...turnsOf(game)].map(({ before }) => toBoard(before)));
  // A search that keeps no corner seldom meets a forced move.
  boards.push(boardOf('512 64 32 16 / 8 16 2 4 / 16 0 4 8 / 0 0 0 0'));
  const kinds = new Set<string>();
  const untrue = [];
  for (const board of boards) {
    const [best, ...others] = rankMoves(board, { depth: 1 });
    for (const { direction: against } of others) {
      const reason = explainMove(board, best.direction, { against });
      if (!isTrue(board, best.direction, reason)) untrue.push({ board, best, reason });
      kinds.add(reason.kind);
    }
  }
  expect(untrue).toEqual([]);
  expect([...kinds].toSorted().join(' ')).toBe(
    'anchor corner forced merge order outlook pair regain risk room trapped',
  );
});
