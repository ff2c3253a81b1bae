import { createGame, parseGame, reduce, serializeGame, toBoard } from '@2048/core';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { anyGame, gameOn, move, playOn } from './play.js';

const game = reduce(playOn(createGame({ seed: 'save' }), 50), { type: 'undo' });
const text = serializeGame(game);
const codeOf = (input) => parseGame(input).error?.code;

/** The checksum as docs/saves.md gives it, written again so that the two must agree. */
function signed(fields) {
  const save = { ...fields, checksum: undefined };
  const names = [save, save.rules, save.start ?? {}].flatMap(Object.keys).sort();
  const units = JSON.stringify(save, names).split('');
  const sum = units.reduce(
    (hash, unit) => ((hash ^ BigInt(unit.charCodeAt(0))) * 16777619n) % 2n ** 32n,
    2166136261n,
  );
  return JSON.stringify({ ...save, checksum: sum.toString(16) });
}

describe('a save', () => {
  it('gives back the very game, wherever it is in its history', () => {
    fc.assert(
      fc.property(anyGame, fc.nat(), fc.boolean(), (played, to, assisted) => {
        const sought = reduce(reduce(played, { type: 'undo' }), {
          type: 'seek',
          to: to % (played.length + 1),
        });
        const saved = assisted ? reduce(sought, { type: 'assist' }) : sought;
        expect(parseGame(serializeGame(saved))).toEqual({ ok: true, game: saved });
      }),
    );
  });

  it('keeps a win paused, and large values exact', () => {
    const won = move(gameOn(`131072 131072 / ${2 ** 100} 0`), 'left');
    expect(toBoard(parseGame(serializeGame(won)).game.state)[0][0]).toBe(262144);
    expect(parseGame(serializeGame(move(gameOn('8 8 / 0 0'), 'left'))).game.status).toBe('won');
  });

  it('survives reordered keys, new spacing and a byte order mark', () => {
    const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).toReversed());
    expect(parseGame(`\ufeff${JSON.stringify(reordered, null, 2)}\r\n`).game).toEqual(game);
  });

  it('holds 50,000 moves in 25 kB', () => {
    const long = playOn(createGame({ seed: 1, rules: { rows: 8, cols: 8 } }), 50_000);
    expect(long.length).toBe(50_000);
    expect(serializeGame(long).length).toBeLessThan(25_000);
  });
});

describe('parseGame refuses', () => {
  it.each(['', '{}', 'null', '[1]', '2\n4\n0\n0', null, undefined])('%j as no save', (input) => {
    expect(codeOf(input)).toBe('not-a-save');
  });

  it('a save cut off anywhere, or with any one character changed', () => {
    for (let index = 0; index < text.length; index++) {
      const other = text[index] === '7' ? '8' : '7';
      expect(parseGame(text.slice(0, index)).ok).toBe(false);
      expect(parseGame(text.slice(0, index) + other + text.slice(index + 1)).ok).toBe(false);
    }
  });

  it('a newer version as such, whatever else it holds', () => {
    expect(parseGame('{"format":"2048-save","version":3}').error).toMatchObject({
      code: 'newer-version',
      details: { version: 3 },
    });
  });

  const custom = JSON.parse(serializeGame(gameOn('2 0 / 4 0')));

  it.each([
    { score: 99_999 },
    { position: 51 },
    { position: -1 },
    { length: 2 ** 40 },
    { length: 3 },
    { undos: 0.5 },
    { undos: '1' },
    { assisted: 'no' },
    { version: 0 },
    { seed: null },
    { moves: '!'.repeat(17) },
    { moves: 7 },
    { custom: true },
    { extra: 1 },
    { rules: { ...game.state.rules, rows: 99 } },
    { ...custom, moves: 'D', length: 1 },
    { ...custom, start: { ...custom.start, values: [2, 0, 3, 0] } },
    { ...custom, start: { ...custom.start, random: 'x' } },
    { ...custom, custom: false },
  ])('an edit with a fresh checksum: %j', (edit) => {
    expect(parseGame(signed(JSON.parse(text))).ok).toBe(true);
    expect(codeOf(signed({ ...JSON.parse(text), ...edit }))).toBe('damaged');
  });
});

// These pin the generator, the seed hash and the order of draws. They never change.
describe('version 1', () => {
  const read = (name) =>
    readFileSync(new URL(`fixtures/saves/v1/${name}`, import.meta.url), 'utf8');

  it.each(Object.entries(JSON.parse(read('expected.json'))))(
    'opens %s whole',
    (name, { board, ...expected }) => {
      const { game: opened } = parseGame(read(name));
      expect(opened).toMatchObject(expected);
      expect(toBoard(opened.state)).toEqual(board);
    },
  );
});
