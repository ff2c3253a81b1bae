import { slide } from '@2048/core';
import { explainMove, priceMoves, rankMoves } from '@2048/solver';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { keyOf, LEVELS, puzzleShape, solves, type Puzzle } from '../src/features/puzzles/puzzle.js';
import { chooseRound, type History } from '../src/features/puzzles/round.js';
import data from '../src/features/puzzles/shipped.json';
import { turnBoard, turnPuzzle, WAYS } from '../src/features/puzzles/turn.js';
import { LESSON_FOR_REASON, LESSON_IDS } from '../src/games/lessons.js';

const shipped = v.parse(v.array(puzzleShape), data);
const ways = Array.from({ length: WAYS }, (_, way) => way);

function ownPuzzle(tile: number): Puzzle {
  return {
    board: [
      [0, 2, 0],
      [4, 0, 0],
      [0, 0, 8],
      [tile, 16, 0],
    ],
    best: 'down',
    against: 'up',
    chances: { down: 0.8, up: 0.4 },
    review: { strength: 'casual', horizon: 80, fourChance: 0.1 },
  };
}

describe('the shipped set', () => {
  test('has at least 150 boards, from easy to hard, and some for every lesson', () => {
    expect(new Set(shipped.map(keyOf)).size).toBe(shipped.length);
    expect(shipped.length).toBeGreaterThanOrEqual(150);
    const levels = shipped.map(({ level }) => level);
    expect(levels.filter((level, at) => level !== levels[at - 1])).toEqual(LEVELS);
    expect(new Set(shipped.map(({ lesson }) => lesson))).toEqual(new Set(LESSON_IDS));
  });

  test('is tagged by the reasons that the solver gives', () => {
    for (const { board, best, against, lesson } of shipped) {
      const reason = explainMove(board, best, { against });
      expect(reason && LESSON_FOR_REASON[reason.kind]).toBe(lesson);
    }
  });

  test('has best moves that a search finds too, each five points ahead of any other', () => {
    for (const { board, best, chances } of shipped) {
      const [first = NaN, second = NaN] = Object.values(chances).toSorted((a, b) => b - a);
      expect([rankMoves(board, { depth: 3 })[0]?.direction, chances[best]]).toEqual([best, first]);
      // The chances are rounded to whole points.
      expect(first - second).toBeGreaterThan(0.039);
    }
  });

  // The generator plays each move out 2,500 times. A few more find a chance that is wrong or stale.
  test('has the chances that play-outs with other luck find', () => {
    const gaps = shipped.flatMap(({ board, chances }, seed) =>
      priceMoves(board, { seed, playOuts: 30 }).map(
        ({ direction, chance, error }) => (chance - (chances[direction] ?? NaN)) / error,
      ),
    );
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(5);
    expect(Math.hypot(...gaps) / Math.sqrt(gaps.length)).toBeLessThan(1.2);
  });
});

test('a puzzle turns eight ways, and its moves turn with it', () => {
  const puzzle = ownPuzzle(64);
  expect(new Set(ways.map((way) => keyOf(turnPuzzle(puzzle, way)))).size).toBe(8);
  for (const way of ways) {
    const { board, best, against, chances } = turnPuzzle(puzzle, way);
    expect(slide(board, best).board).toEqual(turnBoard(slide(puzzle.board, 'down').board, way));
    expect(slide(board, against).board).toEqual(turnBoard(slide(puzzle.board, 'up').board, way));
    expect(chances).toEqual({ [best]: 0.8, [against]: 0.4 });
  }
});

test('a move that play-outs find as good solves a puzzle, once it is priced', () => {
  const puzzle = ownPuzzle(64);
  const priced = { ...puzzle, chances: { ...puzzle.chances, left: 0.79, right: 0.7 } };
  const moves = ['down', 'up', 'left', 'right'] as const;
  expect(moves.map((move) => solves(puzzle, move))).toEqual([true, false, undefined, undefined]);
  expect(moves.map((move) => solves(priced, move))).toEqual([true, false, true, false]);
});

test.each([
  { board: [[2, 2], [2]] },
  { board: [[3, 0], 'row'] },
  {
    board: [
      [2, 0],
      [0, 0],
    ],
  },
  { against: 'down' },
])('a stored puzzle with %j is refused', (damage) => {
  expect(v.is(puzzleShape, { ...ownPuzzle(64), ...damage })).toBe(false);
});

describe('a round', () => {
  const evening = new Date(2026, 11, 25, 23, 50).getTime();
  const morning = new Date(2026, 11, 26, 0, 10).getTime();
  const [older, newer] = [ownPuzzle(64), ownPuzzle(128)];

  function roundOf(own: Puzzle[], past: [Puzzle, History][], now = morning): Puzzle[] {
    const histories = new Map(past.map(([puzzle, history]) => [keyOf(puzzle), history]));
    return chooseRound({ own, shipped, histories }, now);
  }
  const missed = (puzzle: Puzzle): [Puzzle, History] => [
    puzzle,
    { tries: 1, at: evening, missed: puzzle },
  ];
  const solved = (puzzle: Puzzle, at = evening): [Puzzle, History] => [puzzle, { tries: 1, at }];
  const first = roundOf([], []);

  test('rises from easy to hard for a new player', () => {
    expect(first.map(({ level }) => level)).toEqual(['easy', 'easy', 'medium', 'medium', 'hard']);
  });

  test('begins with the player’s own, each once, and has five however many there are', () => {
    expect(roundOf([newer, older, newer], [])).toEqual([newer, older, ...first.slice(0, 3)]);
    const many = [32, 64, 128, 256, 512, 1024].map(ownPuzzle);
    expect(roundOf(many, [])).toEqual(many.slice(0, 5));
  });

  test('brings back a missed puzzle on a later day only, even without its game', () => {
    expect(roundOf([older], [missed(older)], evening)).toEqual(first);
    expect(roundOf([newer], [missed(older)]).slice(0, 2)).toEqual([older, newer]);
    expect(roundOf([older], [solved(older)])).toEqual(first);
  });

  test('sets missed shipped puzzles after the player’s own', () => {
    expect(roundOf([newer], first.map(missed))).toEqual([newer, ...first.slice(0, 4)]);
  });

  test('goes through the whole set before any comes again, the longest rested first', () => {
    const past: [Puzzle, History][] = [];
    while (past.length < shipped.length) {
      const round = roundOf([], past).slice(0, shipped.length - past.length);
      for (const puzzle of round) past.push(solved(puzzle, evening + past.length));
    }
    expect(new Set(past.map(([puzzle]) => puzzle)).size).toBe(shipped.length);
    expect(roundOf([], past)).toEqual(first);
  });
});
