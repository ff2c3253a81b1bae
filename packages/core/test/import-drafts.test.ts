import { importGame, presets } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { boardIn, gameIn, refusalOf } from './imported.js';
import { lines } from './layouts.js';
import { board } from './play.js';

// Its tiles have earned from 1,928 to 2,312 points.
const BOARD = board('2 0 0 0 / 8 4 0 0 / 32 16 2 0 / 256 64 4 2');
const FULL = board('2 4 8 2 / 16 32 4 8 / 64 2 16 4 / 256 128 32 2');
const rowsOf = (rows, separator = ' ', empty = '0') =>
  rows.map((row) => row.map((value) => value || empty).join(separator));
const ROWS = rowsOf(BOARD);
const LOWER = ROWS.slice(1);

describe('the score', () => {
  test.each([
    'Score: 2000',
    'Punkte: 2.000   Rekord: 9.000',
    'Puntuación: 2000',
    'Счёт 2000',
    'スコア：２０００',
    '점수: 2000',
    'النقاط: ٢٠٠٠',
    'Meilleur score : 9 000\nScore : 2 000',
    'Punkte  Rekord\n2000  9000',
    'Move 160, score 2000 (+8)',
    '2000 points',
  ])('is read from %j', (caption) => {
    expect(gameIn(lines(caption, ROWS)).state.score).toBe(2000);
  });

  test.each([
    'Best: 2000',
    'Meilleur score : 2000',
    'Day 3, stuck at 256 and hoping for 2048',
    'Saved 2024-02-08',
    'Vuoro 160',
  ])('is not in %j', (caption) => {
    expect(gameIn(lines(caption, ROWS)).state.score).toBe(0);
  });

  test.each([
    ['Σκορ: 2000', 2000],
    ['स्कोर: २०००', 2000],
    ['Out[4]: 2000', 2000],
    ['Score: 2000, and then score: 2008\nScore: 2012', 2000],
    ['Dein Score: 40', 40],
    ['Beste score: 2000', 2000],
    ['You scored 2000 points in 160 moves', 2000],
    ['Score: 2.1k', undefined],
    ['Score: 20 00', undefined],
    ['Score: -16', undefined],
  ])('is in doubt in %j', (caption, score) => {
    const { code, details, draft } = refusalOf(lines(ROWS, caption));
    expect([code, details.line, draft]).toEqual(['unclear-score', 5, { board: BOARD, score }]);
  });

  test('is in no doubt where the board gives it', () => {
    const { game } = importGame(lines(ROWS, 'Σκορ: 2000'), { seed: 1, rules: presets.tally });
    expect(game.state.score).toBe(390);
  });

  test.each([
    ['2048.board', lines('4', '2000', ROWS)],
    ['term2048', lines(ROWS.join(' '), '2000')],
    ['an object', JSON.stringify({ board: BOARD, points: 2000, best: 9000 })],
    ['a comment', `b = [\n  # score 2000\n${BOARD.map((row) => `  [${row.join()}],\n`).join('')}]`],
  ])('comes with the board in %s', (_, text) => {
    expect([boardIn(text), gameIn(text).state.score]).toEqual([BOARD, 2000]);
  });
});

test.each([
  ['a title between dashes', lines('--- Tiny 2048 ---', ROWS)],
  [
    'comments',
    lines(
      '// move 160',
      ROWS.map((row) => `// ${row}`),
    ),
  ],
  ['bullets', lines(ROWS.map((row) => `• ${row}`))],
  [
    'lettered rows',
    lines(
      '  1 2 3 4',
      ROWS.map((row, index) => `${'ABCD'[index]} ${row}`),
    ),
  ],
  ['a log', lines(ROWS.map((row, index) => `12:00:0${index} INFO: ${row}`))],
  ['a matrix', `A = [${ROWS.join(';\n     ')}];`],
])('a board with %s opens', (_, text) => {
  expect(boardIn(text)).toEqual(BOARD);
});

const BLANKS = rowsOf(BOARD, ',', '');

test.each([
  ['a row among words', lines('at the top 2 0 0 0', LOWER), 1, BOARD],
  ['a first row with a label', lines('My board: 2 0 0 0', LOWER), 1, BOARD],
  ['a title that is spaced out', lines('2 0 4 8', ROWS), 1, BOARD],
  ['a labelled line of tiles', lines(ROWS, 'Next: 2 4 2'), 5, BOARD],
  ['a blank row that a spreadsheet added', lines(BLANKS, ',,,'), 1, BOARD],
  [
    'a blank Markdown header that makes a square',
    lines(
      '|||||',
      '|-|-|-|-|',
      BLANKS.slice(1).map((row) => `|${row.replaceAll(',', '|')}|`),
    ),
    1,
    [[0, 0, 0, 0], ...BOARD.slice(1)],
  ],
  [
    'a comma after each row that makes a square',
    '2,4,\n8,2,\n4,8,',
    1,
    board('2 4 0 / 8 2 0 / 4 8 0'),
  ],
  [
    'two boards side by side',
    lines(ROWS.map((row) => `${row}    ${row}`)),
    1,
    BOARD.map((row) => [...row, ...row]),
  ],
  ['a row left out in words', lines(LOWER, '(empty row)'), 4, BOARD.slice(1)],
  ['a row cut short', lines('2', LOWER), 1, BOARD.slice(1)],
  ['a labelled row above a square', lines('Top row: 2 4 8 16', ROWS), 1, BOARD],
  ['a row that is commented out', lines(ROWS, '# 2 4 8 16'), 5, BOARD],
  ['a lone figure', lines(ROWS, '', '7'), 6, BOARD],
  ['another size', lines('Size: 4x4', LOWER), 1, BOARD.slice(1)],
  ['words before every row', lines(ROWS.map((row) => `[info] ${row}`)), 1, BOARD],
  ['an unknown mark for empty cells', lines(rowsOf(BOARD, ' ', 'x')), 1, BOARD],
  ['a blank column', lines(BLANKS.map((row) => `${row},`)), 1, BOARD],
  [
    'a blank Markdown header',
    lines(
      '|||||',
      '|---|---|---|---|',
      rowsOf(BOARD, '|', ' ').map((row) => `|${row}|`),
    ),
    1,
    BOARD,
  ],
  [
    'a spare row and column',
    lines(
      rowsOf(FULL, '|').map((row) => `|${row}| |`),
      '| | | | | |',
    ),
    1,
    FULL,
  ],
  ['a comma after each of four tiles', '2,\n4,\n8,\n16,', 1, board('2 4 / 8 16')],
  ['a comma after each of nine tiles', '8,\n2,\n4,\n'.repeat(3), 1, board('8 2 4 / 8 2 4 / 8 2 4')],
  ['a second board', lines(ROWS, '', rowsOf(FULL)), 6, [...BOARD, ...FULL]],
  ['a number after a label', 'Ticket: 112233445', 1, board('2 2 4 / 4 8 8 / 16 16 32')],
  ['a few tiles after a label', 'Sizes: 2, 4, 8, 16', 1, board('2 4 / 8 16')],
  ['a code of 25 digits', '10000'.repeat(5), 1, Array(5).fill([2, 0, 0, 0, 0])],
])('%s gives a draft, and names its line', (_, text, line, rows) => {
  const { details, message, draft } = refusalOf(text);
  expect([details.line, draft.board]).toEqual([line, rows]);
  expect(message).toContain(`line ${line}`);
});

test.each([
  ['bad-tile', '2 0\n6 4', '2 0 / 0 4'],
  ['bad-tile', 'My board: 8 a6 4\n4 2 0\n2 0 0', '8 0 4 / 4 2 0 / 2 0 0'],
  ['ragged', '2 0 0\n4 8\n0 0 2', '2 0 0 / 4 8 0 / 0 0 2'],
  ['exponents', '1 0\n3 11', '2 0 / 8 2048'],
  ['not-square', '2 4 8', '2 4 / 8 0'],
])('a board that is refused as %s has a draft too', (code, text, rows) => {
  expect(refusalOf(text)).toMatchObject({ code, draft: { board: board(rows) } });
});

test.each([
  '+-----+| . . . . |\n| 4 . . . |\n| . . . . |\n| . 2 8 . |',
  '2 0\n0 4\n8 x',
  '   2         4\n        8    2',
  '   2    4\n   8        16',
  '   2    4    8\n\n  16  128    2',
  '   2\n        4\n   8\n  16',
  '2;;4;\n;8;;\n;;;\n;;;2\n;4;;\n;;;',
  '[[2, 0], [0, 4]],\n[8, 16]',
  'my board is 128 64 16\n32 8 2\n4 2 0',
  '2048\n64   4    2048\n2048 2    2',
  'bottom three rows:\n32 8 2 0\n4 2 0 0\n2 0 0 0',
  '2 0 0 0 0 0 0 4 / 0 0 0 0 0 0 0 8',
  'Top: 2 4 8\nMiddle: 16 32 4\nBot|om: 64 8 2',
  '2 4 8 <- these merge 16 32 4\n64 8 2',
  '2 4 8\n16 32 4\n2 NaN NaN',
  'Score,2784,,,,,\n,2,,\n,,,\n,,4,2',
  '| 2 | 2 | 4 | 0 |',
  '2 0 0\n0 4 0\n8',
  'about 2 0 0\n0 4 0\n0 0 8',
  'x y 2\n0 4 0\n0 0 8',
  '2 0 0\nx x x\n0 0 8',
  '2 0 0\n0 4 0\nx x x',
  'n/a;;\n;4;\n;;8',
  '[[[2, 0], [0, 4]], [[2, 0], [0, 4]]]',
])('%j gives no game', (text) => {
  expect(refusalOf(text).code).toMatch(/^unclear-(?:line|edges)$/);
});

test('a refusal quotes the text as it was', () => {
  expect(refusalOf('2 0\nvanilla 4').details.value).toBe('vanilla');
  expect(refusalOf('２ ０\r\n０ ４\r\nvanilla — ８ ８').details).toEqual({
    line: 3,
    value: 'vanilla — ８ ８',
  });
});

test('a link gives a board of any size, with digits past g', () => {
  expect(boardIn(`2048verse.com/p/h${'0'.repeat(24)}`)[0]).toEqual([131072, 0, 0, 0, 0]);
});

test('a replay of 2048-next is refused by name', () => {
  expect(refusalOf('REPLAY_v1RPL_B64_AAAA')).toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining('2048-next'),
  });
});
