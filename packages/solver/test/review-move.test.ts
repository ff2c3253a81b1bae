import { slide, toBoard, turnsOf, type Board, type Direction } from '@2048/core';
import { createCoach, rankMoves, reviewMove, type MoveReview } from '@2048/solver';
import { describe, expect, test } from 'vitest';
import { boardOf, directions, finished, forced, opening } from './boards.js';
import { aimlessGame } from './games.js';

function legalOn(board: Board): Direction[] {
  return directions.filter((direction) => slide(board, direction).moved);
}

/** The boards of some games, each with the move that was made on it. */
function playedOn(rows: number, cols: number, games: number): [Board, Direction][] {
  return Array.from({ length: games }, (_, seed) => aimlessGame({ seed, rules: { rows, cols } }))
    .flatMap((game) => [...turnsOf(game)])
    .map(({ before, turn }) => [toBoard(before), turn.direction]);
}

/** Every line of play, on the core's own `slide`, with nothing cut short. */
function naiveRisk(board: Board, spawns: number, fourChance: number, known = new Map()): number {
  const key = `${spawns} ${board.join()}`;
  if (spawns === 0 || known.has(key)) return known.get(key) ?? 0;
  const risks = board.flatMap((values, row) =>
    values.flatMap((value, col) => {
      if (value !== 0) return [];
      const least = (tile: number): number => {
        const spawned = board.with(row, values.with(col, tile));
        const slid = directions.map((direction) => slide(spawned, direction));
        const next = slid.filter(({ moved }) => moved);
        return Math.min(
          1,
          ...next.map((each) => naiveRisk(each.board, spawns - 1, fourChance, known)),
        );
      };
      return [(1 - fourChance) * least(2) + fourChance * least(4)];
    }),
  );
  known.set(key, risks.reduce((sum, risk) => sum + risk) / risks.length);
  return known.get(key);
}

describe('risk', () => {
  test.each([
    ['2 0 / 0 0', 0.9],
    ['128 32 0 / 16 64 0', 1],
    ['8 16 0 / 4 0 0', 0.25],
    ['64 32 16 / 2 128 8 / 4 0 0', 0.1],
    ['64 32 8 / 2 16 4 / 4 2 0', 0],
    ['8 16 32 64 / 128 256 512 8 / 4 2 0 0', 0.1],
    ['0 8 16 32 / 16 64 128 2 / 32 8 16 64 / 64 4 32 8', 0.25],
    ['8 16 8 16 8 / 32 64 32 64 32 / 8 16 8 16 8 / 32 64 32 64 2 / 8 16 8 4 0', 0.1],
  ])('equals a naive enumeration on %s, with a fourChance of %d', (text, fourChance) => {
    const board = boardOf(text);
    const known = new Map();
    const naive = (direction: Direction): number =>
      naiveRisk(slide(board, direction).board, 5, fourChance, known);
    const reviews = legalOn(board).map((direction) => reviewMove(board, direction, { fourChance }));
    for (const { played, best, risk, bestRisk } of reviews) {
      expect(risk).toBeCloseTo(naive(played), 12);
      expect(bestRisk).toBeCloseTo(naive(best), 12);
    }
    expect(reviews.some(({ risk }) => risk > 0)).toBe(true);
  });
});

describe('the grade', () => {
  test('is forced where there is one move', () => {
    expect(reviewMove(forced.left, 'left')).toMatchObject({
      best: 'left',
      grade: 'forced',
      loss: 0,
      reason: null,
    });
  });

  test('is best for each of two moves that mirror each other', () => {
    const board = boardOf('16 8 4 0 0 / 8 2 0 0 0 / 4 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0');
    for (const played of ['right', 'down'] as const) {
      expect(reviewMove(board, played)).toMatchObject({
        best: played,
        grade: 'best',
        loss: 0,
        reason: null,
      });
    }
  });

  test('heeds a risk that lies beyond the search', () => {
    const board = boardOf('2 8 2 4 / 8 64 8 64 / 32 4 32 4 / 2 128 4 4');
    expect(rankMoves(board, { depth: 3 })[0]?.direction).toBe('right');
    expect(reviewMove(board, 'right')).toMatchObject({
      best: 'down',
      grade: 'mistake',
      bestRisk: 0,
      reason: { kind: 'risk' },
    });
    expect(reviewMove(board, 'up').grade).toBe('blunder');
  });

  test('still tells moves apart when they share a risk', () => {
    const review = reviewMove(boardOf('2 8 32 2 / 64 256 8 8 / 16 4 64 2 / 2 8 2 8'), 'left');
    expect(review).toMatchObject({
      best: 'right',
      grade: 'good',
      risk: expect.closeTo(0.19),
      bestRisk: expect.closeTo(0.19),
    });
  });

  test('is seldom a mark on a large board with room to spare', () => {
    const game = aimlessGame({ seed: 1, rules: { rows: 10, cols: 10 } }, 30);
    const grades = [...turnsOf(game)].map(
      ({ before, turn }) => reviewMove(toBoard(before), turn.direction).grade,
    );
    expect(new Set(grades)).toEqual(new Set(['best', 'good']));
  });

  test('on a safe board, follows a search of depth 3, or of 2 if it is roomy', () => {
    for (const [board] of playedOn(4, 4, 1).slice(10, 50)) {
      const roomy = board.flat().filter((tile) => tile === 0).length >= 7;
      const ranked = rankMoves(board, { depth: roomy ? 2 : 3 });
      const losses = ranked.map(({ direction }) => reviewMove(board, direction).loss);
      expect(losses[0]).toBe(0);
      expect(losses).toEqual(losses.toSorted((one, other) => one - other));
    }
  });

  test('a coach compares the moves as a review grades them, best first', async () => {
    const { compare } = createCoach({ worker: null });
    for (const [board] of playedOn(4, 4, 1).slice(-20)) {
      const moves = await compare(board, { fourChance: 0.25 });
      expect(moves.map(({ direction }) => direction).sort()).toEqual(legalOn(board).sort());
      const qualities = moves.map(({ quality }) => quality);
      expect(qualities).toEqual([1, ...qualities.slice(1).sort((one, other) => other - one)]);
      for (const { direction, grade, loss, risk } of moves) {
        expect(reviewMove(board, direction, { fourChance: 0.25 })).toMatchObject({
          grade,
          loss,
          risk,
        });
      }
    }
    expect(await compare(finished)).toEqual([]);
  });
});

describe.each([
  [4, 4, 2],
  [3, 3, 4],
  [4, 3, 3],
  [2, 5, 4],
])('in aimless games on %d×%d', (rows, cols, games) => {
  const reviews = playedOn(rows, cols, games).map(([board, played]) => ({
    board,
    ...reviewMove(board, played),
  }));

  /** Whether the reason holds, by the core's account of the two moves. */
  function isTrue({
    board,
    played,
    best,
    risk,
    bestRisk,
    reason,
  }: MoveReview & { board: Board }): boolean {
    const [left, bestLeft] = [slide(board, played).board, slide(board, best).board];
    const count = (each: Board, tile: number): number =>
      each.flat().filter((value) => value === tile).length;
    const corners = (each: Board): number[] =>
      [each[0], each.at(-1)].flatMap((row) => [row[0], row.at(-1)]);
    const disorder = (each: Board): number =>
      [...each, ...each[0].map((_, col) => each.map((row) => row[col]))]
        .map((line) => line.filter(Boolean))
        .map((tiles) => {
          const climbed = tiles
            .slice(1)
            .reduce((sum, tile, at) => sum + Math.abs(tile - tiles[at]), 0);
          return tiles.length > 0 ? climbed - Math.abs(tiles[0] - tiles.at(-1)) : 0;
        })
        .reduce((sum, line) => sum + line);

    switch (reason?.kind) {
      case 'risk':
        return risk >= bestRisk + 0.049;
      case 'corner':
        return (
          [left, bestLeft].every((each) => Math.max(...each.flat()) === reason.tile) &&
          corners(bestLeft).includes(reason.tile) &&
          !corners(left).includes(reason.tile)
        );
      case 'merge':
        return (
          count(bestLeft, reason.tile) > count(board, reason.tile) &&
          left
            .flat()
            .every((tile) => tile < reason.tile || count(left, tile) === count(board, tile))
        );
      case 'pair': {
        const mergesOn = (from: Board, to: Board): boolean =>
          to.flat().some((tile) => tile > reason.tile && count(to, tile) > count(from, tile));
        const canMerge = (from: Board): boolean =>
          directions.some((each) => mergesOn(from, slide(from, each).board));
        return (
          count(bestLeft, reason.tile) >= 2 &&
          canMerge(bestLeft) &&
          !canMerge(left) &&
          !mergesOn(board, left)
        );
      }
      case 'room':
        return (
          reason.empty === count(left, 0) &&
          reason.bestEmpty === count(bestLeft, 0) &&
          reason.bestEmpty > reason.empty
        );
      case 'order':
        return disorder(bestLeft) < disorder(left);
      case 'outlook':
        return played !== best && risk < bestRisk + 0.051 && count(bestLeft, 0) <= count(left, 0);
      default:
        return played === best;
    }
  }

  test('every reason is true of its board', () => {
    expect(reviews.filter((review) => !isTrue(review))).toEqual([]);
    expect(new Set(reviews.map(({ reason }) => reason?.kind)).size).toBeGreaterThanOrEqual(7);
  });

  test('every grade follows from its loss', () => {
    const ranges = {
      forced: [0, 0],
      best: [0, 0],
      good: [Number.MIN_VALUE, 0.08],
      mistake: [0.08, 0.2],
      blunder: [0.2, 1],
    };
    expect(
      reviews.filter(({ grade, loss }) => !(loss >= ranges[grade][0] && loss <= ranges[grade][1])),
    ).toEqual([]);
    expect(
      reviews.filter(({ grade, board }) => (grade === 'forced') !== (legalOn(board).length === 1)),
    ).toEqual([]);
  });
});

test.each<[Board, string, string]>([
  [forced.left, 'right', 'direction must be a legal move (left), not "right"'],
  [opening, 'north', 'not "north"'],
  [finished, 'up', 'direction must be a legal move (there is none)'],
  [boardOf('2 3 / 0 0'), 'down', 'board[0][1] must be'],
])('bad input throws, and names the cause: %j, %s', (board, direction, message) => {
  expect(() => reviewMove(board, direction)).toThrow(message);
});
