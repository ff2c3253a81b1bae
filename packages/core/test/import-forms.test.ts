import { formatBoard } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { boardIn, gameIn } from './imported.js';
import { board } from './play.js';

const BOARD = board('2 2 4 0 / 0 0 0 0 / 0 128 0 0 / 1024 0 0 16');

/** The board's rows with that separator, mark for an empty cell, and text on either side. */
function rows(separator: string, empty = '0', left = '', right = ''): string[] {
  return BOARD.map((row) => left + row.map((value) => value || empty).join(separator) + right);
}
const lines = (...parts: (string | string[])[]): string => parts.flat().join('\n');
const ruled = (rule: string, body: string[]): string => lines(rule, body.join(`\n${rule}\n`), rule);
const spelt = (spell: (value: number) => string, separator: string): string =>
  lines(BOARD.map((row) => row.map(spell).join(separator)));
const grouped = (mark: string, separator: string): string =>
  lines(rows(separator)).replace('1024', `1${mark}024`);

const ROWS = lines(rows(' '));
const BARS = rows(' | ', ' ', '| ', ' |');
const LIST = formatBoard(BOARD, 'list');
const GRID = formatBoard(BOARD, 'grid');
const JSON_LIST = JSON.stringify(BOARD);

const layouts: Record<string, string> = {
  list: LIST,
  'list with dots': LIST.replace(/^0$/gm, '.'),
  'list with commas': LIST.replaceAll('\n', ',\n'),
  'list with trailing tabs': LIST.replaceAll('\n', '\t\n'),
  'list in groups': lines(rows('\n', '0', '', '\n')),
  rows: ROWS,
  dashes: lines(rows(' ', '-')),
  'long dashes': lines(rows(' ', '—')),
  'wide underscores': lines(rows(' ', '____')),
  'wide dashes between bars': lines(rows('|', '----', '|', '|')),
  'middle dots': lines(rows('  ', '·')),
  'tab-indented rows': lines(rows(' ', '0', '\t')),
  'doubled tabs': lines(rows('\t\t')),
  'commas and tabs': lines(rows(',\t')),
  'tabs with blanks': lines(rows('\t', '')),
  'commas with blanks': lines(rows(',', '')),
  'bars with blanks': lines(rows('|', '')),
  'trailing commas': lines(rows(', ', '0', '', ',')),
  'commas between rows': rows(', ').join(',\n'),
  'trailing semicolons': lines(rows(';', '', '', ';')),
  'spare spreadsheet rows': lines(rows(';', ''), ';;;', ';;;'),
  'spreadsheet title': lines('Report;;;', ';;;', rows(';', '')),
  'separator hint': lines('sep=;', rows(';', '')),
  'column names': lines('a,b,c,d', rows(',')),
  'data frame': lines(
    '   0  1  2  3',
    rows('  ').map((row, index) => `${index}  ${row}`),
  ),
  'data frame as CSV': lines(
    ',0,1,2,3',
    rows(',').map((row, index) => `${index},${row}`),
  ),
  'bars only at the sides': lines('+---------+', rows(' ', '.', '| ', ' |'), '+---------+'),
  'spare cells between borders': lines(rows('|', '_', '|', '||'), '||||||'),
  'bracketed cells': lines(rows('][', '  ', '[', ']')),
  'quoted mail': lines(rows(' ', '0', '> ')),
  'labelled rows': lines(rows(' ').map((row, index) => `Row ${index + 1}: ${row}`)),
  'side captions': ROWS.replace('\n', '   Score: 0\n').concat('  # last row'),
  'one line': rows(' ').join(' '),
  'one line with a last comma': `${rows(',').join(',')},`,
  slashes: rows(' ').join(' / '),
  grid: GRID,
  'grid of single lines': ruled('+---+---+---+---+', BARS),
  'grid of dashes': ruled('-----------------', BARS),
  'grid of underscores': lines(BARS.flatMap((row) => [row, '|____|____|____|____|'])),
  'grid with no frame': rows(' | ', ' ').join('\n---+---+---+---\n'),
  'box drawing': lines('┌─┬─┐', rows('│', ' ', '│', '│').join('\n├─┼─┤\n'), '└─┴─┘'),
  'double box drawing': lines('╔═╤═╗', rows('│', ' ', '║', '║'), '╚═╧═╝'),
  'boxed title': lines('+------+', '| 2048 |', ruled('+-+-+-+-+', BARS)),
  'Markdown, first row as header': lines(BARS.toSpliced(1, 0, '|:-:|:-:|:-:|:-:|')),
  'Markdown, short rule': lines(BARS.toSpliced(1, 0, '|-|-|-|-|')),
  'Markdown, blank header': lines('| | | | |', '| --- | --- | --- | --- |', BARS),
  'Markdown, blank header and short rule': lines('| | | | |', '|-|-|-|-|', BARS),
  'Markdown, lettered header': lines('| A | B | C | D |', '|---|---|---|---|', BARS),
  'Markdown, lettered header and short rule': lines('| A | B | C | D |', '|-|-|-|-|', BARS),
  'Markdown, numbered header': lines('| 1 | 2 | 3 | 4 |', '|---|---|---|---|', BARS),
  'Markdown, bold tile': lines(BARS).replace('1024', '**1024**'),
  JSON: JSON_LIST,
  'indented JSON': JSON.stringify(BOARD, null, 2),
  'flat JSON': JSON.stringify(BOARD.flat(), null, 2),
  'JSON in a string': JSON.stringify(JSON_LIST),
  'JSON with null': JSON_LIST.replace(/\b0\b/g, 'null'),
  'JSON of strings': JSON.stringify(BOARD.map((row) => row.map((value) => `${value || ''}`))),
  'JSON object': `{"board": ${JSON_LIST}}`,
  Python: lines('board = [', rows(', ', 'None', '    [', '],  # a row'), ']'),
  'Python dictionary': `{'grid': ${JSON_LIST}, 'done': False}`,
  'Python tuples': `(${rows(', ', '0', '(', ')').join(', ')})`,
  'NumPy print': `[${rows('. ', '0', '[ ', '.]').join('\n ')}]`,
  'NumPy repr': `Out[2]: array([${rows(', ', '0', '[', ']').join(',\n  ')}], dtype=int32)`,
  'NumPy scalars': JSON_LIST.replace(/\d+/g, 'np.int64($&)'),
  'NumPy savetxt': spelt((value) => value.toExponential(18), ' '),
  C: `int board[4][4] = {${rows(', ', '0', '{', '}').join(', ')}};`,
  MATLAB: `[${rows(' ').join('; ')}]`,
  decimals: spelt((value) => value.toFixed(1), ','),
  'decimal commas': spelt((value) => `${value},00`, ';'),
  'quoted cells': spelt((value) => `"${value ? value.toLocaleString('en') : ''}"`, ','),
  'quoted rows': lines(rows(' ', '0', '"', '"')),
  'curly quotes': spelt((value) => `“${value}”`, ' '),
  'zero-padded': spelt((value) => String(value).padStart(4, '0'), ' '),
  'thousands commas among commas': grouped(',', ','),
  'thousands spaces among spaces': grouped('\u202f', ' '),
  'thousands points': grouped('.', ';'),
  'thousands apostrophes': grouped('’', '\t'),
  'full-width': lines(rows('，')).replace(/\d/g, (digit) => '０１２３４５６７８９'.charAt(+digit)),
  'ideographic spaces': lines(rows('\u3000')),
  'colour codes': GRID.replace(/\d+/g, '\x1b[1;33m$&\x1b[0m'),
};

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

describe.each(Object.entries(surroundings))('with %s', (_, surround) => {
  test.each(Object.entries(layouts))('%s', (__, text) => {
    expect(boardIn(surround(text))).toEqual(BOARD);
  });
});

test.each([
  ['2048\n2 0\n0 4', '2 0 / 0 4'],
  ['2048\n2 0 0\n0 4 0', '2 0 0 / 0 4 0'],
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
  ['-- 2048 --\n2 -- --\n-- -- 4', '0 2048 0 / 2 0 0 / 0 0 4'],
  ['2,128,4,256\n2,512,1,024,2', '2 128 4 256 / 2 512 1024 2'],
  ['4 131 072\n1 048 576 128', '4 131072 / 1048576 128'],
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

test.each([
  ['Score: 10,036', 10036],
  ['Best score: 900\nScore = 12', 12],
  ['SCORE\n64\nBEST\n2048', 64],
  ['得分：36', 36],
  ['High score: 900', 0],
  ['Best | Score\n900 | 12', 0],
  ['Score: 4\nScore: 8', 0],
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
  ['UTF-16LE with no BOM', littleEndian(TITLED)],
  ['UTF-16BE with no BOM', littleEndian(TITLED).swap16()],
  ['Windows-1252', Buffer.from(TITLED, 'latin1')],
  ['an ArrayBuffer', new TextEncoder().encode(TITLED).buffer],
  ['a view into more bytes', Buffer.from(`999${ROWS}999`).subarray(3, -3)],
])('bytes: %s', (_, bytes) => {
  expect(boardIn(bytes)).toEqual(BOARD);
});
