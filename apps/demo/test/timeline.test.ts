import { createGame, largestTile, presets, reduce } from '@2048/core';
import { expect, test } from 'vitest';
import { spacedOut, timelineOf } from '../src/features/replay/timeline.js';
import { play } from './games.js';

test('milestones are where a walk through the game first meets each tile', () => {
  const game = play('walk', 1500, { rows: 6, cols: 6 });
  const walked = new Map<number, object>();
  for (let position = 0; position <= game.length; position++) {
    const { state } = reduce(game, { type: 'seek', to: position });
    const tile = largestTile(state);
    if (tile >= 8 && !walked.has(tile)) walked.set(tile, { tile, position, score: state.score });
  }

  const { scores, milestones } = timelineOf(game);
  expect(milestones).toEqual([...walked.values()]);
  expect(scores).toHaveLength(151);
  expect(scores.at(-1)).toEqual({ position: 1500, score: game.state.score });
});

test('a game with no move has one point, and its given tiles are no milestones', () => {
  const game = createGame({
    seed: 1,
    score: 7,
    board: [
      [64, 0],
      [0, 0],
    ],
  });
  expect(timelineOf(game)).toEqual({
    scores: [{ position: 0, score: 7 }],
    milestones: [],
    topScore: 7,
  });
});

test('a tile that is removed keeps its milestone, and the score before that stays on the chart', () => {
  const played = play('removed', 40, { ...presets.tally, powerUps: true });
  const tile = largestTile(played.state);
  const cell = played.state.cells.findIndex((each) => each?.value === tile);
  const removed = reduce(played, { type: 'remove', cell });
  expect(largestTile(removed.state)).toBeLessThan(tile);
  expect(timelineOf(removed)).toMatchObject({
    milestones: timelineOf(played).milestones,
    topScore: played.state.score,
  });
});

test('where labels would crowd, the larger tile keeps its own', () => {
  const milestones = [5, 12, 30, 35, 80].map((position, rank) => ({
    position,
    score: 0,
    tile: 8 * 2 ** rank,
  }));
  expect(spacedOut(milestones, 10).map(({ position }) => position)).toEqual([12, 35, 80]);
});
