import { createGame, parseGame, presets, reduce, type Game } from '@2048/core';
import { createGameStore } from '@2048/react';
import { describe, expect, test } from 'vitest';
import { onOutcome } from '../src/shared/statistics/counting.js';
import {
  countGame,
  statisticsFormat,
  type Statistics,
} from '../src/shared/statistics/statistics.js';
import { fixture, openStored } from './fixture.js';
import { nearlyOver, nextMove, play, wander } from './games.js';

const { empty } = statisticsFormat;

function count(games: readonly Game[], slot = 'slot', from = empty): Statistics {
  return games.reduce((statistics, game, time) => countGame(statistics, game, slot, time), from);
}

function shortGames(howMany: number): Game[] {
  return Array.from({ length: howMany }, (_, index) => play(`short ${index}`, 12));
}

test('version 1 of the statistics opens, with its replay', () => {
  const opened = openStored(statisticsFormat, '2048:statistics', fixture('statistics-v1.json'));
  if (typeof opened === 'string') throw new Error(opened);
  expect(opened.totals).toMatchObject([{ rows: 4, cols: 4, preset: 'classic', games: 1, wins: 0 }]);
  expect(parseGame(opened.recent[0]?.save ?? '')).toMatchObject({ game: { status: 'over' } });
  expect(count([play('frozen', Infinity)], '4x4-classic', opened)).toEqual(opened);
});

test('each size and rule set has its own totals', () => {
  const [short, long] = [play('a', 20), play('b', 90)];
  const { totals } = count([long, play('c', 20, presets.tally), wander(1500), short]);
  expect(totals).toMatchObject([
    { rows: 4, preset: 'classic', games: 2, wins: 0, bestScore: long.state.score },
    { rows: 10, preset: 'classic', games: 1, wins: 1, bestTile: 2048 },
    { rows: 4, preset: 'tally', games: 1, wins: 0 },
  ]);
});

test.each([
  ['autoplayed', reduce(play('a', 50), { type: 'assist' })],
  [
    'begun from a board',
    createGame({
      seed: 1,
      board: [
        [2, 4],
        [4, 2],
      ],
    }),
  ],
  ['under rules of its own', play('a', 50, { target: 8 })],
])('a game that is %s does not count', (_, game) => {
  expect(count([game])).toBe(empty);
});

test('a game that is met again counts once, at its best', () => {
  const games = [100, 1500, 100, 1600, 1500].map(wander);
  const { totals, recent } = count(games);
  expect(totals).toMatchObject([{ games: 1, wins: 1 }]);
  expect(recent).toMatchObject([{ score: games[3]?.state.score, won: true }]);
});

test('a game is still known after many in other slots, and in another slot', () => {
  const kept = play('kept', 30);
  const later = count(shortGames(100), 'other', count([kept]));
  expect(count([kept], 'slot', later).totals[0]?.games).toBe(101);
  expect(count([kept], 'challenge', later).totals[0]?.games).toBe(101);
});

test('storage is bounded, and the newest games keep their replays', () => {
  const long = wander(30_000);
  const copies = Array.from({ length: 40 }, (_, seed) => ({ ...long, seed }));
  const statistics = count(copies);
  expect(statistics.totals[0]?.games).toBe(40);
  expect(statistics.recent.map(({ save }) => (save ? 'R' : '-')).join('')).toMatch(/^R{17}-{13}$/);
  expect(JSON.stringify(statistics).length).toBeLessThan(200_000);
});

describe('an outcome', () => {
  function watch(game: Game): [ReturnType<typeof createGameStore>['getState'], number[]] {
    const store = createGameStore({ game });
    const positions: number[] = [];
    onOutcome(store, ({ position }) => positions.push(position));
    return [store.getState, positions];
  }

  test('comes from the last move, and not from a redo or a load', () => {
    const game = nearlyOver('end');
    const [state, positions] = watch(game);
    state().move(nextMove(game)[0]);
    state().undo();
    state().redo();
    state().load(play('other', Infinity));
    expect(positions).toEqual([game.position + 1]);
  });

  test('comes from the winning move', () => {
    const [state, positions] = watch(
      createGame({
        seed: 1,
        board: [
          [1024, 1024, 0, 0],
          [0, 0, 0, 0],
          [0, 0, 0, 0],
        ],
      }),
    );
    state().move('left');
    state().keepPlaying();
    state().move('down');
    expect(positions).toEqual([1]);
  });

  test.each([
    [9, []],
    [10, [10]],
  ])('of a game left after %i moves is %j', (moves, expected) => {
    const [state, positions] = watch(play('left', moves));
    state().restart();
    expect(positions).toEqual(expected);
  });
});
