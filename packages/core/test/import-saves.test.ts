import { createGame, importGame, presets, reduce, serializeGame, toBoard } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { boardIn, gameIn, refusalOf } from './imported.js';
import { board, playOn } from './play.js';

const tile = (x: number, y: number, value: unknown): object => ({ position: { x, y }, value });

function original(changes: object = {}, corner: unknown = tile(0, 0, 2048)): string {
  const cells = [
    [corner, tile(0, 1, 4)],
    [null, null],
  ];
  const state = { grid: { size: 2, cells }, score: 20, over: false, won: true, keepPlaying: true };
  return JSON.stringify({ ...state, ...changes });
}

const quotings: Record<string, (json: string) => string | Uint8Array> = {
  bare: (json) => json,
  'with a BOM': (json) => Buffer.from(`\ufeff${json}\r\n`),
  'in UTF-16': (json) => Buffer.from(`\ufeff${json}`, 'utf16le'),
  indented: (json) => JSON.stringify(JSON.parse(json), null, 2),
  'in single quotes': (json) => `'${json}'`,
  'in plain double quotes': (json) => `"${json}"`,
  escaped: (json) => JSON.stringify(json),
  'indented and escaped': (json) => JSON.stringify(JSON.stringify(JSON.parse(json), null, 2)),
  'escaped twice': (json) => JSON.stringify(JSON.stringify(json)),
  'in a call': (json) => `localStorage.setItem("gameState", ${JSON.stringify(json)});`,
  'after its key': (json) => `gameState\t${json}`,
  'in a code fence': (json) => `\`\`\`json\n${json}\n\`\`\``,
};

describe.each(Object.entries(quotings))('%s', (_, quote) => {
  test('our own save keeps its seed, rules and history', () => {
    const start = createGame({ seed: '１,024 “{[\\\n"', rules: presets.tally });
    const game = reduce(playOn(start, 70), { type: 'undo' });
    expect(serializeGame(gameIn(quote(serializeGame(game))))).toBe(serializeGame(game));
  });

  test("the original's state is read by columns", () => {
    const { state } = gameIn(quote(original()));
    expect([toBoard(state), state.score]).toEqual([board('2048 0 / 4 0'), 20]);
  });
});

test.each([
  ['a dump of storage', JSON.stringify({ bestScore: '64', gameState: original() })],
  ['a JavaScript object', original().replaceAll('"', '').replace(/}$/, ',}')],
  ['numbers as strings', original().replace(/\d+/g, '"$&"')],
  ['tiles with no position', original({}, { value: 2048 })],
])("the original's state as %s", (_, text) => {
  expect(boardIn(text)).toEqual(board('2048 0 / 4 0'));
});

test('a win that the player has not yet left still pauses, after a save too', () => {
  const game = gameIn(original({ keepPlaying: false }));
  expect(gameIn(serializeGame(game)).status).toBe('won');
  expect(reduce(game, { type: 'keepPlaying' }).status).toBe('playing');
  expect(gameIn(original()).status).toBe('playing');
});

const SAVE = serializeGame(playOn(createGame({ seed: 1 }), 20));

test.each([
  ['damaged', SAVE.replace('"undos":0', '"undos":1')],
  ['cut-off', SAVE.slice(0, -30)],
  ['newer-version', SAVE.replace('"version":2', '"version":99')],
  ['damaged', original({}, tile(1, 0, 2))],
  ['damaged', original({}, tile(0, 0, null))],
  ['damaged', original({}, 2)],
  ['damaged', original({ grid: { size: 2 } })],
  ['damaged', original() + original()],
  ['bad-tile', original({}, tile(0, 0, 3))],
  ['bad-score', original({ score: -4 })],
  ['bad-score', original({ score: 'many' })],
  ['wrong-size', original().replace('"size":2', '"size":4')],
  ['cut-off', original().slice(0, -1)],
  ['no-board', '{"name": "2048", "sizes": [2, 4, 8, 16]}'],
])('%s: case %#', (code, text) => {
  expect(refusalOf(text).code).toBe(code);
});

test('a board plays on with the given seed and rules, at its own size', () => {
  const options = { seed: 'x', rules: { ...presets.tally, rows: 5, cols: 5 } };
  expect(importGame('2 0\n0 4', options)).toEqual({
    ok: true,
    game: createGame({ ...options, board: board('2 0 / 0 4') }),
  });
});

test('a wrong option throws, whatever the input', () => {
  expect(() => importGame('', { seed: NaN })).toThrow(/seed must be/);
  expect(() => importGame(SAVE, { seed: 1, rules: { target: 3 } })).toThrow(/target must be/);
});
