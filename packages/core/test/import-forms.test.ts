import { importGame, toBoard } from '@2048/core';
import { expect, test } from 'vitest';
import { boardIn, gameIn } from './imported.js';
import { layoutsOf, lines } from './layouts.js';
import { board } from './play.js';

const BOARD = board('2 2 4 0 / 0 0 0 0 / 0 128 0 0 / 1024 0 0 16');
const ROWS = lines(BOARD.map((row) => row.join(' ')));
const layouts = layoutsOf(BOARD);

const surroundings: Record<string, (text: string) => string> = {
  alone: (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a BOM and empty lines': (text) => `\ufeff\n\n${text.replaceAll('\n', '\n \n')}\n\n`,
  'a title': (text) => lines('My 2048 game', text),
  'a boast': (text) => lines('My best game', text),
  'a score table': (text) => lines('SCORE  BEST', '  64  2048', text),
  'a bare title': (text) => lines('2048', '', text),
  'a decorated title': (text) => lines('--- 2048 ---', text, '=== 2048 ==='),
  scores: (text) => lines('Score: 512 Best: 2048', text, 'Moves: 16'),
  'scores above their figures': (text) => lines('SCORE', '64', 'BEST', '2048', text),
  'a Chinese caption': (text) => lines('当前分数：1024', text, '请输入方向：'),
  prompts: (text) => lines('$ cat board.txt', text, 'Move (w/a/s/d): 2', '1) play 2) load', '>'),
  'a code fence': (text) => lines('```text', text, '```'),
};

test.each(Object.entries(surroundings))('every layout is read with %s', (_, surround) => {
  const misread = Object.keys(layouts).filter((name) => {
    const { game } = importGame(surround(layouts[name]), { seed: 1 });
    return !game || toBoard(game.state).join('/') !== BOARD.join('/');
  });
  expect(misread).toEqual([]);
});

test.each([
  '# 2048',
  '4 x 4',
  '[2048]',
  '2048 - 4x4',
  '2048 (4x4)',
  '2048 v2',
  'New tile at [2, 3]',
  'Legal moves: [0, 1, 2, 3]',
  'Game 2 - 16 moves',
  'Saved 2024-02-08 04:16:32',
  'I got 512 and 256 side by side',
  '== 2 0 4 8 ==',
  'c1,c2,c3,c4',
  '| Score | Best |\n|---|---|\n| 64 | 2048 |',
  '| Score: 12 |',
  'Score Moves\n64 12\nBoard:',
  '第 2 局',
  'W A S D',
  '\t',
])('%j is no row', (caption) => {
  expect([boardIn(lines(caption, ROWS)), boardIn(lines(ROWS, caption))]).toEqual([BOARD, BOARD]);
});

test.each([
  ['2048\n2 0\n0 4', '2 0 / 0 4'],
  ['2048\n0\n0\n2', '2048 0 / 0 2'],
  ['My 2048 game\n2 0 0\n0 4 0\n0 0 0\n0 0 8', '2 0 0 / 0 4 0 / 0 0 0 / 0 0 8'],
  ['Score 16\n2 0\n0 4\n8 0', '2 0 / 0 4 / 8 0'],
  ['\t\t\n\t2\t\n\t\t', '0 0 0 / 0 2 0 / 0 0 0'],
  [',,\n,,\n,,2', '0 0 0 / 0 0 0 / 0 0 2'],
  ['2;;4\n;8;', '2 0 4 / 0 8 0'],
  ['| 2 | | |\n|---|---|---|\n| | | |\n| | | 4 |', '2 0 0 / 0 0 0 / 0 0 4'],
  ['| | |\n|---|---|\n| 2 | |', '0 0 / 2 0'],
  ['| 2 | - |\n| - | - |', '2 0 / 0 0'],
  ['||\n|2|\n||4', '0 0 0 / 0 2 0 / 0 0 4'],
  ['2,128,4,256\n2,512,1,024,2', '2 128 4 256 / 2 512 1024 2'],
  ['4 131 072\n1 048 576 128', '4 131072 / 1048576 128'],
  ['2 0 4 8\n0 2 0 0', '2 0 4 8 / 0 2 0 0'],
  ['   0  1\n0  16  2\n1  32  4', '16 2 / 32 4'],
  ['+ - - - +\n| 2 . |\n|     |\n| . 4 |\n+ - - - +', '2 0 / 0 4'],
  ['| 2 | -- |\n|---|---|\n| -- | 4 |\n| 8 | 2 |', '2 0 / 0 4 / 8 2'],
  ['b = [\n  # top\n  [2, 0],\n  # bottom\n  [0, 4],\n]', '2 0 / 0 4'],
  ['board:\n- [2, 0]\n- [0, 4]', '2 0 / 0 4'],
  ['- [2, 0, 0]\n- [0, 4, 0]', '2 0 0 / 0 4 0'],
  ['2048 v2\n2 0 0\n0 4 0\n0 0 8', '2 0 0 / 0 4 0 / 0 0 8'],
  ['2,0,0\n---,---,---\n0,4,0\n0,0,8', '2 0 0 / 0 4 0 / 0 0 8'],
  ['"2","0"\n"---","---"\n"0","4"', '2 0 / 0 4'],
  ['2,---,4\n---,---,---\n8,4,---', '2 0 4 / 0 0 0 / 8 4 0'],
  ['\t\t| 2 |   |\n\t\t+---+---+\n\t\t|   | 4 |', '2 0 / 0 4'],
  ['=== ===\n    2    4\n  128   16\n=== ===', '2 4 / 128 16'],
  ['"2" "" "4"\n"" "8" ""', '2 0 4 / 0 8 0'],
  ['Score: 1,232  Best: 2048\n. .\n2 .', '0 0 / 2 0'],
  ['8, 2, 4,\n2, 4, 8,\n4, 8, 2', '8 2 4 / 2 4 8 / 4 8 2'],
  ['- 16 -\n- - -', '0 16 0 / 0 0 0'],
  ['[[2], [0], [0], [4]]', '2 0 / 0 4'],
  ['- 2 0\n- 0 4', '2 0 / 0 4'],
  ['- 2, 0, 8\n- 0, 4, 0', '2 0 8 / 0 4 0'],
  ['board: 2,0 / 0,4', '2 0 / 0 4'],
  ['A = [4 0; 0 8; 8 0];', '4 0 / 0 8 / 8 0'],
  ['2 0 0\n0 4 0\nPress any key to continue . . .', '2 0 0 / 0 4 0'],
  ['{"cols": 3, "board": [2, 0, 0, 0, 4, 0]}', '2 0 0 / 0 4 0'],
  ['2048\n\n0\n0\n2', '2048 0 / 0 2'],
  ['2 2\n2 4\n0 8\n16', '2 4 / 0 8'],
  ['2 3\n2 4 0\n0 8 0', '2 4 0 / 0 8 0'],
  [
    JSON.stringify([
      [2 ** 101, 0],
      [0, 2],
    ]),
    `${2 ** 101} 0 / 0 2`,
  ],
])('%j is %s', (text, expected) => {
  expect(boardIn(text)).toEqual(board(expected));
});

test("a board is found among a spreadsheet's spare rows, and after a long text", () => {
  expect(boardIn(`${layouts['trailing commas']}\n${',,,,\n'.repeat(1000)}`)).toEqual(BOARD);
  expect(boardIn('It was my best game, in 2024.\n'.repeat(1000) + ROWS)).toEqual(BOARD);
  expect(boardIn(lines(`2 ${'and so on '.repeat(1000)}`, ROWS))).toEqual(BOARD);
});

test.each([
  ['Score: 10,036', 10036],
  ['Best score: 900\nScore = 12', 12],
  ['SCORE\n64\nBEST\n2048', 64],
  ['得分：36', 36],
  ['High score: 900', 0],
  ['Best | Score\n900 | 12', 12],
  ['Score', 0],
])('the caption %j gives a score of %i', (caption, score) => {
  expect(gameIn(lines(caption, ROWS)).state.score).toBe(score);
});

const TITLED = `Größe 4\r\n${ROWS.replace('1024', '1\u00a0024')}`;
const littleEndian = (text: string): Buffer => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(`\ufeff${TITLED}`)],
  ['UTF-16LE', littleEndian(`\ufeff${TITLED}`)],
  ['UTF-16BE', littleEndian(`\ufeff${TITLED}`).swap16()],
  ['Latin-1 in a caption', Buffer.from(`Größe\n${ROWS}`, 'latin1')],
  ['an ArrayBuffer', new TextEncoder().encode(TITLED).buffer],
  ['a view into more bytes', Buffer.from(`999${ROWS}999`).subarray(3, -3)],
])('bytes: %s', (_, bytes) => {
  expect(boardIn(bytes)).toEqual(BOARD);
});
