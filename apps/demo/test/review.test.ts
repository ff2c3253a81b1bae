import { createGame, largestTile, parseGame, reduce, toBoard, type Direction } from '@2048/core';
import { reviewGame } from '@2048/solver';
import { describe, expect, test } from 'vitest';
import { milestonesOf, spacedOut } from '../src/features/review/milestones.js';
import { chanceAt, momentBeyond, momentsOf } from '../src/features/review/moments.js';
import { plotOf } from '../src/features/review/story.js';
import { judge, withTurningPoint } from '../src/features/review/verdict.js';
import {
  summarize,
  summaryOf,
  type KeptTurningPoint,
  type ReviewSummary,
} from '../src/games/review/summary.js';
import { play } from './games.js';

const lost = play('reviewed', Infinity);

function pointAt(position: number, bestChance = 0.7): KeptTurningPoint {
  const reason = { kind: 'order', against: 'up', cells: [0], leavesCorner: null } as const;
  const moves = { played: 'up', best: 'left', chance: 0.2, bestChance } as const;
  return { position, board: [], score: 0, reason, example: '', ...moves };
}

function summaryWith(changes: Partial<ReviewSummary>): ReviewSummary {
  const chances = [0.9, 0.6, 0.3, 0].map((chance, step): [number, number] => [30 * step, chance]);
  const player = { strength: 'casual', horizon: 150, fourChance: 0.1 } as const;
  return { accuracy: 70, chances, turningPoints: [], setbacks: [], ...player, ...changes };
}

const setback = (position: number, after = 0.3) => ({ position, before: 0.6, after, cell: 3 });

describe('a summary', () => {
  test('is small, comes back whole from JSON, and has each turning point’s board', async () => {
    const summary = summarize(lost, await reviewGame(lost));
    const text = JSON.stringify(summary);
    expect(text.length).toBeLessThan(6000);
    expect(summaryOf({ review: { summary: JSON.parse(text) } })).toEqual(summary);

    expect(summary.turningPoints.length).toBeGreaterThan(0);
    for (const { position, board, best, example } of summary.turningPoints) {
      expect(board).toEqual(toBoard(reduce(lost, { type: 'seek', to: position }).state));
      const read = parseGame(example);
      const first = read.ok ? reduce(read.game, { type: 'seek', to: 1 }) : undefined;
      expect(first?.state.lastMove?.direction).toBe(best);
    }
  });

  test.each([
    undefined,
    'text',
    { ...summaryWith({}), accuracy: 101 },
    { ...summaryWith({}), chances: [[0]] },
    { ...summaryWith({}), turningPoints: [{ ...pointAt(1), reason: { kind: 'new' } }] },
  ])('that is unfit is none: %#', (summary) => {
    expect(summaryOf({ review: { summary } })).toBeUndefined();
  });
});

test.each([
  [lost, { turningPoints: [pointAt(40), pointAt(10)] }, { position: 40, decisive: true }],
  [lost, { turningPoints: [pointAt(70, 0.4)] }, { kind: 'turn', decisive: false }],
  [lost, { turningPoints: [pointAt(10, 0.55)] }, { kind: 'turn', decisive: false }],
  [play('reviewed', 90), { turningPoints: [pointAt(40)] }, { kind: 'turn', decisive: false }],
  [lost, { setbacks: [setback(20), setback(50, 0.1)] }, { kind: 'luck', position: 51 }],
  [lost, {}, { kind: 'slide', position: 30 }],
  [play('reviewed', 90), {}, { kind: 'steady', position: 0 }],
])('a story claims no more than the review found: %#', (game, changes, plot) => {
  expect(plotOf(game, summaryWith(changes))).toMatchObject(plot);
});

test('moments go round in the order of the game, one to a position', () => {
  const moments = momentsOf(
    summaryWith({
      turningPoints: [pointAt(40), pointAt(10)],
      setbacks: [setback(39), setback(24)],
    }),
  );
  expect(moments.map(({ kind, position }) => `${kind} ${position}`)).toEqual([
    'turn 10',
    'luck 25',
    'turn 40',
  ]);
  const beyond = (way: 'next' | 'previous') =>
    [0, 10, 30, 40].map((from) => momentBeyond(moments, from, way)?.position);
  expect(beyond('next')).toEqual([10, 25, 40, 10]);
  expect(beyond('previous')).toEqual([40, 40, 25, 25]);
  expect(momentBeyond(moments.slice(0, 1), 10, 'next')).toBeUndefined();
});

test('between two points the chance follows the line', () => {
  const { chances } = summaryWith({});
  expect([0, 15, 90].map((position) => chanceAt(chances, position))).toEqual([0.9, 0.75, 0]);
});

describe('a verdict', () => {
  const WAYS: Direction[] = ['left', 'up', 'down'];
  function verdictOn(chances: number[], losses: number[]) {
    const priced = chances.map((chance, at) => ({ direction: WAYS[at]!, chance, error: 0.02 }));
    const compared = losses
      .map((loss, at) => ({
        direction: WAYS[at]!,
        loss,
        grade: 'good' as const,
        quality: 1,
        risk: 0,
      }))
      .sort((one, other) => one.loss - other.loss);
    return judge(priced, compared);
  }

  test.each([
    [[0.5], [0], ['forced']],
    [
      [0.7, 0.66, 0.4],
      [0, 0.01, 0],
      ['best', 'good', 'mistake'],
    ],
    [
      [1, 1],
      [0.05, 0],
      ['slip', 'best'],
    ],
    [
      [0.7, 0.68],
      [0.05, 0],
      ['good', 'good'],
    ],
  ])('on chances %j and losses %j is %j', (chances, losses, grades) => {
    expect(verdictOn(chances, losses).map(({ grade }) => grade)).toEqual(grades);
  });

  test('at a turning point keeps the figures of the story', () => {
    expect(withTurningPoint(verdictOn([0.73, 0.25, 0.72], [0, 0, 0]), pointAt(1))).toEqual([
      { direction: 'left', chance: 0.7, grade: 'best' },
      { direction: 'up', chance: 0.2, grade: 'mistake', better: 'left' },
      { direction: 'down', chance: 0.7, grade: 'good' },
    ]);
  });
});

describe('milestones', () => {
  test('are where a walk through the game first meets each tile', () => {
    const walked = new Map<number, object>();
    for (let position = 0; position <= lost.length; position++) {
      const tile = largestTile(reduce(lost, { type: 'seek', to: position }).state);
      if (tile >= 8 && !walked.has(tile)) walked.set(tile, { tile, position });
    }
    expect(milestonesOf(lost)).toEqual([...walked.values()]);
  });

  test('leave out a given tile, and keep a removed one', () => {
    const board = [
      [64, 0],
      [0, 0],
    ];
    expect(milestonesOf(createGame({ seed: 1, board }))).toEqual([]);

    const played = play('removed', 40, { powerUps: true });
    const cell = played.state.cells.findIndex((each) => each?.value === largestTile(played.state));
    const removed = reduce(played, { type: 'remove', cell });
    expect(largestTile(removed.state)).toBeLessThan(largestTile(played.state));
    expect(milestonesOf(removed)).toEqual(milestonesOf(played));
  });

  test('that would crowd leave the label to the larger tile', () => {
    const milestones = [5, 12, 30, 35, 80].map((position, rank) => ({ position, tile: 8 << rank }));
    expect(spacedOut(milestones, 10).map(({ position }) => position)).toEqual([12, 35, 80]);
  });
});
