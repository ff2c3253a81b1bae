import { createGame, reduce, toBoard, type Game, type Turn } from '@2048/core';
import { accuracyBands, explainMove, priceMoves, reviewGame, type Review } from '@2048/solver';
import { beforeAll, describe, expect, test } from 'vitest';
import { boardOf } from './boards.js';
import { aimlessGame, carelessGame, searchOn } from './games.js';

const boardAt = (game: Game, to: number) => toBoard(reduce(game, { type: 'seek', to }).state);

describe.each([
  { rows: 4, cols: 4, horizon: 150, seed: 4 },
  { rows: 4, cols: 3, horizon: 84, seed: 1 },
])('a careless game, lost on $rows×$cols', ({ rows, cols, horizon, seed }) => {
  const game = carelessGame({ seed, rules: { rows, cols } });
  let review: Review;
  beforeAll(async () => {
    review = await reviewGame(game);
  }, 60_000);

  test('has a curve that starts high and ends at 0, with both sides of each moment', () => {
    const { chances, turningPoints, setbacks } = review;
    const positions = chances.map(({ position }) => position);
    expect(review.horizon).toBe(horizon);
    expect(positions).toEqual([...new Set(positions)].toSorted((one, other) => one - other));
    expect(chances[0].chance).toBeGreaterThan(0.8);
    expect(chances.at(-1)).toEqual({ position: game.length, chance: 0 });
    const sides = [...turningPoints, ...setbacks].flatMap(({ position }) => [
      position,
      position + 1,
    ]);
    expect(positions).toEqual(expect.arrayContaining(sides));
  });

  test('has up to three turning points, the costliest first and ten moves apart', () => {
    const points = review.turningPoints;
    expect([1, 2, 3]).toContain(points.length);
    const costs = points.map(({ chance, bestChance }) => bestChance - chance);
    expect(costs).toEqual(costs.toSorted((one, other) => other - one));
    for (const { position, played } of points) {
      expect(played).toBe(review.moves[position].played);
      expect(points.filter((other) => Math.abs(other.position - position) < 10)).toHaveLength(1);
    }
  });

  test('fresh play-outs bear each one out, and its reason is about its board', () => {
    for (const { position, played, best, chance, bestChance, reason } of review.turningPoints) {
      const board = boardAt(game, position);
      const prices = priceMoves(board, { strength: review.strength, playOuts: 300 });
      const chanceOf = (move) => prices.find(({ direction }) => direction === move).chance;
      expect(chanceOf(best)).toBeGreaterThan(chanceOf(played));
      expect(Math.abs(chanceOf(played) - chance)).toBeLessThan(0.12);
      expect(Math.abs(chanceOf(best) - bestChance)).toBeLessThan(0.12);
      expect(reason).toEqual(explainMove(board, best, { against: played }));
    }
  });

  test("each one's example can be played: lost after the move played, and not after the best", () => {
    for (const { position, played, best, example } of review.turningPoints) {
      const replay = (turns: readonly Turn[]): Game =>
        turns.reduce(reduce, createGame({ seed: 0, board: boardAt(game, position) }));
      const { length } = example.played;
      expect([example.played[0].direction, example.best[0].direction]).toEqual([played, best]);
      expect(replay(example.played)).toMatchObject({ length, status: 'over' });
      expect(replay(example.best)).toMatchObject({ length, status: 'playing' });
    }
  });
});

test('the one move that gives up the corner is found, long before the end', async () => {
  const board = boardOf('512 256 128 32 / 4 8 16 8 / 0 2 4 0 / 0 0 0 0');
  const slipped = reduce(createGame({ seed: 1, board }), { type: 'move', direction: 'down' });
  const { turningPoints } = await reviewGame(searchOn(slipped, 12, 2));
  expect(turningPoints[0]).toMatchObject({
    position: 0,
    played: 'down',
    reason: { kind: 'corner', tile: 512, cells: [0] },
  });
});

test('a tile that takes the corner is a setback, and one that comes elsewhere is not', async () => {
  const board = boardOf('512 256 128 0 / 64 32 16 8 / 2 4 8 16 / 4 8 2 0');
  async function setbacksWith(cell: number) {
    const move = { type: 'move', direction: 'right', spawn: { cell, value: 2 } } as const;
    return (await reviewGame(searchOn(reduce(createGame({ seed: 1, board }), move), 10, 2)))
      .setbacks;
  }
  const [setback] = await setbacksWith(0);
  expect(setback).toMatchObject({ position: 0, cell: 0 });
  expect(setback.before - setback.after).toBeGreaterThan(0.1);
  expect(await setbacksWith(12)).not.toContainEqual(expect.objectContaining({ position: 0 }));
});

test('a well-played opening has no turning point', async () => {
  const review = await reviewGame(searchOn(createGame({ seed: 1 }), 20, 3));
  expect(review).toMatchObject({ turningPoints: [], setbacks: [] });
});

test('a roomy board has none either, however it is played', async () => {
  const review = await reviewGame(aimlessGame({ seed: 1, rules: { rows: 8, cols: 8 } }, 8));
  expect(review).toMatchObject({ turningPoints: [], setbacks: [] });
  expect(review.chances.every(({ chance }) => chance === 1)).toBe(true);
});

test('a game of large tiles gets a stronger player, and so a curve that is clear of 0', async () => {
  const board = boardOf('4096 2048 512 128 / 4 8 16 32 / 2 4 0 0 / 0 0 0 0');
  const { strength, chances } = await reviewGame(searchOn(createGame({ seed: 1, board }), 6, 3));
  expect(strength).not.toBe('casual');
  expect(Math.min(...chances.map(({ chance }) => chance))).toBeGreaterThan(0.15);
});

test('every accuracy has a band, and each band has twice the tile of the one before', () => {
  expect(accuracyBands[0].from).toBe(0);
  accuracyBands.slice(1).forEach(({ from, tile }, index) => {
    expect(from).toBeGreaterThan(accuracyBands[index].from);
    expect(tile).toBe(2 * accuracyBands[index].tile);
  });
});
