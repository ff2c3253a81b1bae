import { createGame, parseGame, presets, serializeGame, verifyGame } from '@2048/core';
import { describe, expect, it } from 'vitest';
import { act, move, playOn } from './play.js';
import { signed } from './signed.js';

const deal = { seed: 'round 7', rules: { rows: 3, cols: 3 } };
const play = (options = {}, moves = 10) => playOn(createGame({ ...deal, ...options }), moves);
const under = (rules) => play({ rules: { ...deal.rules, ...rules } });
const fieldsOf = (game) => JSON.parse(serializeGame(game));
// prettier-ignore
const headStart = play({ board: [[256, 0, 0], [0, 0, 0], [0, 0, 0]] }, 0);

describe('verifyGame accepts', () => {
  it.each([
    ['with no move yet', play({}, 0)],
    ['under way', play()],
    ['played until it is over', play({}, 5000)],
    ['ended by a clock', act(play(), { type: 'end' })],
    ['with a move undone', act(play(), { type: 'undo' })],
  ])('a round %s', (_, game) => {
    expect(verifyGame(serializeGame(game), deal)).toEqual({ ok: true, game });
  });

  it('a numeric seed that travelled as text', () => {
    const text = serializeGame(createGame({ seed: '42' }));
    expect(verifyGame(text, { seed: 42 }).ok).toBe(true);
  });
});

describe('verifyGame refuses', () => {
  const { direction, spawn } = play({}, 1).state.lastMove;

  it.each([
    ['wrong-seed', play({ seed: 'lucky' })],
    ['wrong-rules', under({ fourChance: 0 })],
    ['wrong-rules', under({ powerUps: true })],
    ['wrong-rules', under({ maxMoves: 3 })],
    ['wrong-rules', under({ target: 64 })],
    ['custom', headStart],
    ['custom', play({ score: 5000 })],
    ['custom', act(createGame(deal), { type: 'move', direction, spawn: { ...spawn, value: 4 } })],
    ['assisted', act(play(), { type: 'assist' })],
  ])('as %s, case %#', (code, game) => {
    expect(verifyGame(serializeGame(game), deal).error.code).toBe(code);
  });

  it('other rules than the default, if none are given', () => {
    const text = serializeGame(move(createGame({ seed: 1, rules: presets.tally }), 'left'));
    expect(verifyGame(text, { seed: 1 }).error.code).toBe('wrong-rules');
  });

  it('a raised score with a fresh checksum', () => {
    expect(verifyGame(signed({ ...fieldsOf(play()), score: 9000 }), deal).error.code).toBe(
      'damaged',
    );
  });

  it('a head start that poses as the middle of a long game', () => {
    const fields = fieldsOf(headStart);
    const text = signed({ ...fields, custom: false, start: { ...fields.start, moveCount: 7 } });
    expect(verifyGame(text, deal).error.code).toBe('missing-moves');
  });

  it.each([undefined, null, 7, {}, 'hello'])('%j as no save', (text) => {
    expect(verifyGame(text, deal).error.code).toBe('not-a-save');
  });

  it('text of over a million characters, as parseGame does', () => {
    const text = serializeGame(play());
    expect(verifyGame(text.padEnd(1_000_000), deal).ok).toBe(true);
    expect(verifyGame(text.padEnd(1_000_001), deal).error.code).toBe('too-large');
    expect(parseGame('x'.repeat(1_000_001)).error.code).toBe('too-large');
  });
});

it('verifyGame throws without a seed, which would match a game seeded "undefined"', () => {
  expect(() => verifyGame(serializeGame(createGame({ seed: 'undefined' })), {})).toThrow('seed');
});
