import { createGame, hashText, parseGame, reduce, serializeGame, toBoard } from '@2048/core';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { act, anyGame, gameOn, move, playOn } from './play.js';
import { fnv1a, signed } from './signed.js';

const game = reduce(playOn(createGame({ seed: 'save' }), 50), { type: 'undo' });
const text = serializeGame(game);
const codeOf = (input) => parseGame(input).error?.code;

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

  it('is written as version 2, with its rules whole', () => {
    const rules = { ...game.state.rules, gravity: true };
    const later = { ...game, state: { ...game.state, rules } };
    expect(JSON.parse(text).version).toBe(2);
    expect(JSON.parse(serializeGame(later)).rules).toEqual(rules);
  });

  it.each([{ id: 'a', ms: 5 }, null, 'text'])('may carry the record %j', (record) => {
    expect(parseGame(JSON.stringify({ ...JSON.parse(text), record }))).toEqual({ ok: true, game });
    expect(codeOf(JSON.stringify({ ...JSON.parse(text), other: record }))).toBe('damaged');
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
  const total = JSON.parse(serializeGame(gameOn('2 0 / 4 0', { rules: { scoring: 'total' } })));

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
    { version: 1 },
    { rules: { ...game.state.rules, rows: 99 } },
    { ...custom, moves: 'D', length: 1 },
    { ...custom, start: { ...custom.start, values: [2, 0, 3, 0] } },
    { ...custom, start: { ...custom.start, random: 'x' } },
    { ...custom, custom: false },
    { ...total, score: 8, start: { ...total.start, score: 8 } },
  ])('an edit with a fresh checksum: %j', (edit) => {
    expect(parseGame(signed(JSON.parse(text))).ok).toBe(true);
    expect(codeOf(signed({ ...JSON.parse(text), ...edit }))).toBe('damaged');
  });
});

describe('version 1', () => {
  const fields = JSON.parse(
    readFileSync(new URL('fixtures/saves/v1/undone.json', import.meta.url), 'utf8'),
  );

  it.each([
    { score: 99_999 },
    { ended: false },
    { version: 2 },
    { rules: { ...fields.rules, gravity: true } },
  ])('is refused after an edit with a fresh checksum: %j', (edit) => {
    expect(parseGame(signed(fields)).ok).toBe(true);
    expect(codeOf(signed({ ...fields, ...edit }))).toBe('damaged');
  });
});

describe('version 2', () => {
  const full = act(
    gameOn('2 4 0 / 8 0 0 / 0 0 0', { rules: { maxMoves: 9, maxUndos: 2, powerUps: true } }),
    { type: 'swap', cells: [0, 3] },
    { type: 'move', direction: 'right', spawn: { cell: 8, value: 4 } },
    { type: 'remove', cell: 1 },
    { type: 'seek', to: 2 },
  );
  const written = serializeGame(full);
  const fields = JSON.parse(written);

  it('is laid out as the manual says', () => {
    expect(fields).toMatchObject({
      version: 2,
      moves: 'E',
      spawns: '001200',
      powerUps: [
        [0, 0, 3],
        [2, 1],
      ],
      undosOwed: 1,
      start: { powerUps: { swap: 1, remove: 1 } },
    });
  });

  it('survives keys reordered at every level', () => {
    const reverse = (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).toReversed())
        : value;
    expect(parseGame(JSON.stringify(fields, reverse, 2)).game).toEqual(full);
  });

  it('is refused with any one character changed', () => {
    for (let index = 0; index < written.length; index++) {
      const other = written[index] === '2' ? '1' : '2';
      expect(parseGame(written.slice(0, index) + other + written.slice(index + 1)).ok).toBe(false);
    }
  });

  it.each([
    { version: 1 },
    { extra: 1 },
    { ended: undefined },
    { ended: 'no' },
    { ended: true },
    { custom: false },
    { undos: 3 },
    { undosOwed: 2 },
    { undosOwed: -1 },
    { rules: { ...fields.rules, maxMoves: 2 } },
    { rules: { ...fields.rules, powerUps: undefined } },
    { rules: { ...fields.rules, maxUndos: undefined } },
    { rules: { ...fields.rules, gravity: true } },
    { start: { ...fields.start, powerUps: { swap: 3, remove: 1 } } },
    { start: { ...fields.start, powerUps: { swap: 0, remove: 1 } } },
    { start: { ...fields.start, powerUps: { swap: 1, remove: 1, bomb: 1 } } },
    { moves: 'F' },
    { spawns: '0012' },
    { spawns: '000300' },
    { spawns: '00ff00' },
    { spawns: '011200' },
    { spawns: 12 },
    { powerUps: fields.powerUps.toReversed() },
    { powerUps: [...fields.powerUps, [4e9, 2]] },
    { powerUps: [...fields.powerUps, ['length', 2]] },
    { powerUps: [fields.powerUps[0], [2, '1']] },
    { powerUps: null },
  ])('is refused after an edit with a fresh checksum: %j', (edit) => {
    expect(parseGame(signed(fields)).ok).toBe(true);
    expect(codeOf(signed({ ...fields, ...edit }))).toBe('damaged');
  });

  it('is over if it starts at maxMoves', () => {
    const fresh = JSON.parse(serializeGame(gameOn('2 0 / 0 0', { rules: { maxMoves: 9 } })));
    const late = signed({ ...fresh, start: { ...fresh.start, moveCount: 9 } });
    expect(parseGame(late).game.status).toBe('over');
  });

  it('does not let a game with a given tile pass as dealt', () => {
    const dealt = createGame({ seed: 1 });
    const { cell } = move(dealt, 'left').state.lastMove.spawn;
    const given = act(dealt, { type: 'move', direction: 'left', spawn: { cell, value: 4 } });
    const edited = { ...JSON.parse(serializeGame(given)), custom: false, start: null };
    expect(codeOf(signed(edited))).toBe('damaged');
  });

  it('holds 40,000 given tiles in 100 kB', () => {
    let long = createGame({ seed: 1, rules: { rows: 8, cols: 8 } });
    while (long.length < 40_000) {
      const { direction, spawn } = playOn(long, 1).state.lastMove;
      const given = { cell: spawn.cell, value: long.length % 7 ? 2 : 4 };
      long = act(long, { type: 'keepPlaying' }, { type: 'move', direction, spawn: given });
    }
    const saved = serializeGame(long);
    expect(saved.length).toBeLessThan(100_000);
    expect(parseGame(saved).game.state).toEqual(long.state);
  });
});

describe('the checksum', () => {
  // Test vectors of 32-bit FNV-1a, as its authors publish them.
  it.each([
    ['', 0x811c9dc5],
    ['a', 0xe40c292c],
    ['foobar', 0xbf9cf968],
  ])('rests on a hash that gives the known value for %j', (seed, known) => {
    expect([hashText(seed), fnv1a(seed)]).toEqual([known, known]);
    // A given board draws nothing, so the generator still holds the hash of the seed.
    expect(gameOn('2 0 / 0 0', { seed }).state.random >>> 0).toBe(known);
  });

  // Worked out apart from this code, with Python's `json.dumps(sort_keys=True)`.
  it('has a known value', () => {
    const played = move(gameOn('2 0 / 0 4', { rules: { maxMoves: 5, powerUps: true } }), 'down');
    expect(JSON.parse(serializeGame(played)).checksum).toBe('bd4db058');
  });
});

// These pin the generator, the seed hash, the order of draws and the power-ups. They never change.
describe.each(['v1', 'v2'])('the frozen samples of %s', (version) => {
  const read = (name) =>
    readFileSync(new URL(`fixtures/saves/${version}/${name}`, import.meta.url), 'utf8');

  it.each(Object.entries(JSON.parse(read('expected.json'))))(
    '%s opens whole, and is saved again as version 2',
    (name, { board, ...expected }) => {
      const { game: opened } = parseGame(read(name));
      expect(opened).toMatchObject(expected);
      expect(toBoard(opened.state)).toEqual(board);
      const added = { spawns: '', powerUps: [], undosOwed: 0, ended: false };
      const upgraded = signed({ ...added, ...JSON.parse(read(name)), version: 2 });
      expect(JSON.parse(serializeGame(opened))).toEqual(JSON.parse(upgraded));
    },
  );
});
