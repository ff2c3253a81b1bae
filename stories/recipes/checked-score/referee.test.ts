import { createGame, legalMoves, reduce, serializeGame, step } from '@2048/core';
import type { Game, GameOptions } from '@2048/core';
import { expect, test, vi } from 'vitest';
import { createReferee } from './referee.js';

function finished(options: GameOptions, start = createGame(options)): Game {
  let game = start;
  while (game.status === 'playing') {
    for (const direction of ['left', 'down', 'right', 'up'] as const) {
      game = reduce(game, { type: 'move', direction });
    }
  }
  return game;
}

test('a finished game counts once, at its real score', async () => {
  const referee = createReferee();
  const game = finished(await referee.deal());
  expect(await referee.submit(serializeGame(game))).toEqual({ ok: true, score: game.state.score });
  expect(await referee.submit(serializeGame(game))).toMatchObject({ ok: false });
});

// prettier-ignore
const HEAD_START = [[256, 0, 0], [0, 0, 0], [0, 0, 0]];

/** A first move whose new tile is a 4 of the player's choosing. */
function withGivenTile(deal: GameOptions): Game {
  const game = createGame(deal);
  const [direction = 'up'] = legalMoves(game.state);
  const cell = step(game.state, direction).lastMove?.spawn?.cell ?? 0;
  return reduce(game, { type: 'move', direction, spawn: { cell, value: 4 } });
}

function withScore(game: Game, score: number): Game {
  return { ...game, state: { ...game.state, score } };
}

test.each<[reason: string, play: (deal: GameOptions) => Game]>([
  ['damaged', (deal) => withScore(finished(deal), 99_999)],
  ['not dealt', (deal) => finished({ ...deal, seed: 'lucky' })],
  ['rules differ', (deal) => finished({ ...deal, rules: { ...deal.rules, fourChance: 0 } })],
  ['given board', (deal) => finished({ ...deal, board: HEAD_START })],
  ['given tiles', (deal) => finished(deal, withGivenTile(deal))],
  ['rules differ', (deal) => finished({ ...deal, rules: { ...deal.rules, powerUps: true } })],
  ['rules differ', (deal) => finished({ ...deal, rules: { ...deal.rules, maxMoves: 3 } })],
  ['ended early', (deal) => reduce(createGame(deal), { type: 'end' })],
  ['program', (deal) => reduce(finished(deal), { type: 'assist' })],
  ['not over', (deal) => reduce(finished(deal), { type: 'undo' })],
])('refuses a game: %s', async (reason, play) => {
  const referee = createReferee();
  const verdict = await referee.submit(serializeGame(play(await referee.deal())));
  expect(verdict).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

/** A sound save, on the seed `0-0`, that begins at move 7 with a 256 and does not call itself custom. */
const LATE_START = {
  format: '2048-save',
  version: 1,
  rules: { rows: 3, cols: 3, target: 2048, fourChance: 0.1, scoring: 'merges' },
  seed: '0-0',
  start: {
    values: [256, 2, 4, 2, 4, 8, 4, 8, 16],
    ids: [0, 1, 2, 3, 4, 5, 6, 7, 8],
    score: 9000,
    moveCount: 7,
    won: false,
    random: 1468200994,
    nextId: 9,
  },
  length: 0,
  position: 0,
  score: 9000,
  undos: 0,
  playingOn: false,
  custom: false,
  assisted: false,
  moves: '',
  checksum: '870b72e4',
};

test('refuses a game whose first moves are missing', async () => {
  vi.spyOn(crypto, 'getRandomValues').mockImplementationOnce((zeros) => zeros);
  const referee = createReferee();
  await referee.deal();
  expect(await referee.submit(JSON.stringify(LATE_START))).toEqual({
    ok: false,
    reason: 'The first moves are missing.',
  });
});
