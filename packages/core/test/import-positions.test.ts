import { readdirSync, readFileSync } from 'node:fs';
import { createGame, formatBoard, importGame, serializeGame, toBoard } from '@2048/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardIn, gameIn, refusalOf } from './imported.js';
import { board, playOn } from './play.js';

const folder = new URL('fixtures/posted/', import.meta.url);
const sample = (name: string): Buffer => readFileSync(new URL(name, folder));
const expected = JSON.parse(sample('expected.json').toString());
const names = readdirSync(folder).filter((name) => name !== 'expected.json');

test.each(names.filter((name) => name !== 'typo-full-stop.txt'))('%s gives its game', (name) => {
  const { state, length } = gameIn(sample(name));
  const want = { score: 0, length: 0, ...expected[name] };
  expect([toBoard(state), state.score, length]).toEqual([want.board, want.score, want.length]);
});

test('typo-full-stop.txt is refused', () => {
  expect(refusalOf(sample('typo-full-stop.txt')).code).toBe('unclear-edges');
});

const HEX = '2 0 4 0 / 8 16 2 0 / 256 128 64 32 / 1024 2048 8192 65536';

test.each([
  ['102034108765abdg', HEX],
  ['0X102034108765ABDG\r\n', HEX],
  ['Position: 0x102034108765abdg', HEX],
  ['My game\n```\n102034108765abdg\n```', HEX],
  ['Try 2048verse.com/p/102034108765abdg.', HEX],
  ['<https://www.2048verse.com/p/102034108765abdg/?ref=1>', HEX],
  ['102030001', '2 0 4 / 0 8 0 / 0 0 2'],
  ['https://2048verse.com/p/00001e000', '0 0 0 / 0 2 16384 / 0 0 0'],
  ['134217728\n0\n0\n2', '134217728 0 / 0 2'],
  ['134217728\n268435456\n536870912\n134217728', '134217728 268435456 / 536870912 134217728'],
  ['id: 123456789\n2 0\n0 4', '2 0 / 0 4'],
  ['2:0,0:1,0:0,\n0:0,4:0,0:0,\n0:0,0:0,8:0,\n', '2 0 0 / 0 4 0 / 0 0 8'],
  ['   2    4    8\n  16  128    2', '2 4 8 / 16 128 2'],
  ['2    4    8\n16   128  2', '2 4 8 / 16 128 2'],
  ['| Score | Best |\n| 64 | 2048 |\n2 0 0 0\n0 4 0 0', '2 0 0 0 / 0 4 0 0'],
  ['2 0  Score: 4\n0 4\n8 0', '2 0 / 0 4 / 8 0'],
  ['|___2|___4|\n|____|____|\n|__16|___8|', '2 4 / 0 0 / 16 8'],
])('%j is %s', (text, rows) => {
  expect(boardIn(text)).toEqual(board(rows));
});

test.each([
  ['Score is 2784', 2784],
  ['Your score was: 2,784.', 2784],
  ['2784 pts', 2784],
  ['2048 game, 2,784 points', 2784],
  ['Points: 2784', 2784],
  ['Score: 2784.0', 2784],
  ['SCORE  BEST\n  64  2048', 64],
  ['Score: 12 (+4 pts)', 12],
  ['Best: 900 pts\n12 pts', 12],
  ['Highest score is 900', 0],
  ['Moves  Score  Best\n98  1180  5000', 1180],
  ['Time  High score  Score\n02:35  5000  1180', 1180],
  ['final_score = 1180', 1180],
  ['avg_score: 3\nScore: `1180`', 1180],
  ['Your score is now 1180', 1180],
  ['Score -> 1180', 1180],
  ['Score.....1180', 1180],
  ['I need 500 points to win', 0],
])('the caption %j gives a score of %i', (caption, score) => {
  for (const form of ['2 0\n0 4', '[[2, 0], [0, 4]]']) {
    expect(gameIn(`${caption}\n${form}`).state.score).toBe(score);
  }
});

test.each([
  ['10203410876abde', { code: 'not-square', details: { count: 15 } }],
  ['102030001\n10203000a', { code: 'several-boards' }],
  ['0000000000000000', { code: 'no-tiles' }],
  ['3k 0\n0 2', { code: 'bad-tile', details: { value: '3k' } }],
  ['2:0,0:0,0:0,\n0:0,4:0,0:0,\n', { code: 'cut-off' }],
  ['2:0,0:0,\n0:0,4:0,\n[x:3]', { code: 'bad-score' }],
  ['{"cols": 3, "board": [2, 0, 0, 4]}', { code: 'ragged', details: { row: 2 } }],
  ['((2, 0, 0), (0, 4, 0),', { code: 'cut-off' }],
  ['{"game": "snake"}\n{"length": 4}', { code: 'no-board' }],
  ['{"board": {"fen": "8/8/8/8"}}', { code: 'no-board' }],
])('%j is refused as %j', (text, refusal) => {
  expect(refusalOf(text)).toMatchObject(refusal);
});

test('our own save is cut off wherever it is cut, and damaged if it lost a character', () => {
  const save = serializeGame(playOn(createGame({ seed: '}' }), 20));
  const codes = (texts: string[]) => [...new Set(texts.map((text) => refusalOf(text).code))];
  const places = Array.from(save, (_, index) => index);
  expect(codes(places.slice(2).map((end) => save.slice(0, end)))).toEqual(['cut-off']);
  const lacking = places.slice(22, -2).map((at) => save.slice(0, at) + save.slice(at + 1));
  expect(codes(lacking)).toEqual(['damaged']);
});

const square = (side: number, value: fc.Arbitrary<number>) => {
  const sized = { minLength: side, maxLength: side };
  return fc.array(fc.array(value, sized), sized).filter((rows) => rows.flat().some(Boolean));
};

test('rows that are lined up by spaces open if they are full, and never as another board', () => {
  const tile = fc.constantFrom(2, 4, 16, 128, 1024);
  const anyRows = fc.oneof(square(4, tile), square(4, fc.oneof(fc.constant(0), tile)));
  const pad = fc.constantFrom('padStart', 'padEnd');
  fc.assert(
    fc.property(anyRows, pad, fc.integer({ min: 5, max: 8 }), (rows, align, width) => {
      const cell = (value: number): string => String(value || '')[align](width);
      const text = rows.map((row) => row.map(cell).join('')).join('\n');
      const { game } = importGame(text, { seed: 1 });
      expect(game && toBoard(game.state)).toEqual(rows.flat().includes(0) ? undefined : rows);
    }),
    { numRuns: 500 },
  );
});

test('a heading above a board takes no figure from below it', () => {
  expect(gameIn('Score\n[[2, 0], [0, 4]]\n1) play 2) load').state.score).toBe(0);
});

test('a hex code takes its score from a caption', () => {
  expect(gameIn('102030001\nScore is 12').state.score).toBe(12);
});

test('a hex code is a digit a cell from the top left, and reads back', () => {
  expect(formatBoard(board(HEX), 'hex')).toBe('102034108765abdg\n');
  const value = fc.nat(16).map((exponent) => exponent && 2 ** exponent);
  fc.assert(
    fc.property(fc.oneof(square(3, value), square(4, value)), (rows) => {
      expect(boardIn(formatBoard(rows, 'hex'))).toEqual(rows);
    }),
  );
  expect(() => formatBoard(board('2 0 / 0 0'), 'hex')).toThrow(/4×4 or 3×3/);
  expect(() => formatBoard(board('131072 0 0 / 0 0 0 / 0 0 0'), 'hex')).toThrow(/65536 or less/);
});
