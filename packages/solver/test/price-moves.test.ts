import { createGame, legalMoves, possibleSpawns, slide, type Board } from '@2048/core';
import { createCoach, priceMoves } from '@2048/solver';
import { describe, expect, test } from 'vitest';
import { boardOf, finished, forced, opening } from './boards.js';

const crowded = boardOf('512 256 128 32 / 8 16 64 8 / 4 8 16 2 / 2 4 0 0');

function chancesOf(board: Board, options = {}): Record<string, number> {
  return Object.fromEntries(
    priceMoves(board, options).map((move) => [move.direction, move.chance]),
  );
}

test('it gives each legal move, best first', () => {
  const moves = priceMoves(crowded, { playOuts: 100 });
  expect(moves.map(({ direction }) => direction).toSorted()).toEqual(['down', 'right']);
  expect(moves[0].chance).toBeGreaterThan(moves[1].chance);
  expect(priceMoves(forced.up)).toMatchObject([{ direction: 'up' }]);
  expect(priceMoves(finished)).toEqual([]);
});

test.each([
  ['4×4', '8 16 32 64 / 128 256 8 16 / 16 32 64 4 / 2 8 16 0'],
  ['4×4, with tiles too large to pack', '65536 16 32 64 / 128 256 8 16 / 16 32 64 4 / 2 8 16 0'],
  ['2×3', '16 8 64 / 0 32 4'],
  ['3×2', '16 0 / 8 32 / 64 4'],
])('with a horizon of one move, it finds the exact chance: %s', (_, text) => {
  const [board, fourChance] = [boardOf(text), 0.3];
  const moves = priceMoves(board, { horizon: 1, playOuts: 4000, fourChance });
  expect(moves.some(({ chance }) => chance > 0 && chance < 1)).toBe(true);
  for (const { direction, chance, error } of moves) {
    const after = slide(board, direction).board;
    let exact = 0;
    for (const spawn of possibleSpawns(after, { fourChance })) {
      const next = after.map((row, at) =>
        row.map((value, col) => (at * row.length + col === spawn.cell ? spawn.value : value)),
      );
      if (legalMoves(createGame({ seed: 0, board: next }).state).length > 0) exact += spawn.chance;
    }
    expect(Math.abs(chance - exact)).toBeLessThan(3 * error);
  }
});

test('a seed repeats its result, and other seeds scatter by about the error', () => {
  const board = boardOf('64 16 32 / 8 32 4 / 0 0 0');
  const price = (seed: number) => priceMoves(board, { seed, playOuts: 100, horizon: 12 })[0];
  expect(price(1)).toEqual(price(1));
  const runs = Array.from({ length: 40 }, (_, seed) => price(seed));
  const mean = runs.reduce((sum, { chance }) => sum + chance, 0) / runs.length;
  const variance = runs.reduce((sum, { chance }) => sum + (chance - mean) ** 2, 0) / runs.length;
  expect(Math.sqrt(variance) / runs[0].error).toBeGreaterThan(0.6);
  expect(Math.sqrt(variance) / runs[0].error).toBeLessThan(1.4);
});

describe('the player', () => {
  test.each([crowded, boardOf('128 64 16 4 / 4 8 16 2 / 2 4 0 0')].map((board) => [board]))(
    'keeps whichever corner the board has',
    (board) => {
      const { up, down, right } = chancesOf(board, { playOuts: 50 });
      const mirrored = board.map((row) => row.toReversed());
      const sideways = board[0].map((_, col) => board.map((row) => row[col]).toReversed());
      expect(chancesOf(mirrored, { playOuts: 50 })).toEqual({ up, down, left: right });
      expect(chancesOf(sideways, { playOuts: 50 })).toEqual({ right: up, left: down, down: right });
    },
  );

  test('goes back to a corner that it was forced out of', () => {
    const [best] = priceMoves(boardOf('4 16 32 8 / 512 256 64 32 / 0 0 0 0 / 0 0 0 2'));
    expect(best.direction).toBe('down');
    expect(best.chance).toBeGreaterThan(0.8);
  });

  test('lasts more often, the stronger it is', () => {
    const board = boardOf('2048 1024 256 64 / 4 8 16 32 / 2 4 0 0 / 0 0 0 0');
    const [casual, skilled, expert] = ['casual', 'skilled', 'expert'].map(
      (strength) => priceMoves(board, { strength })[0].chance,
    );
    expect(skilled).toBeGreaterThan(casual + 0.1);
    expect(expert).toBeGreaterThan(skilled + 0.1);
  });
});

test("a coach's prices are the same, though it works in parts, and can be cancelled", async () => {
  const coach = createCoach({ worker: null });
  const options = { seed: 'a', playOuts: 1000 };
  expect(await coach.priceMoves(crowded, options)).toEqual(priceMoves(crowded, options));
  const request = new AbortController();
  const pending = coach.priceMoves(opening, { playOuts: 100_000, signal: request.signal });
  request.abort('stop');
  await expect(pending).rejects.toBe('stop');
});

test.each([
  [{ playOuts: 0 }, 'playOuts must be an integer from 1 to 100000, not 0'],
  [{ horizon: Infinity }, 'horizon must be an integer from 1 to 1000, not Infinity'],
  [{ strength: 'toString' }, 'strength must be "casual", "skilled" or "expert", not "toString"'],
  [{ fourChance: 2 }, 'fourChance must be'],
])('%o is refused', async (options, message) => {
  expect(() => priceMoves(opening, options)).toThrow(message);
  await expect(createCoach().priceMoves(opening, options)).rejects.toThrow(message);
});
