import { formatBoard, type BoardFormat } from '@2048/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardIn } from './imported.js';
import { anyBoard, board } from './play.js';

const FORMATS: BoardFormat[] = ['grid', 'rows', 'list'];

test('a grid has cells 7 wide and 3 lines high', () => {
  expect(formatBoard(board('2 0 16 / 128 1024 65536'), 'grid').split('\n')).toEqual([
    '+-------+-------+-------+',
    '|       |       |       |',
    '|   2   |       |   16  |',
    '|       |       |       |',
    '+-------+-------+-------+',
    '|       |       |       |',
    '|  128  |  1024 | 65536 |',
    '|       |       |       |',
    '+-------+-------+-------+',
    '',
  ]);
});

test('a grid widens for a long value', () => {
  expect(formatBoard(board('131072 2 / 0 0'), 'grid')).toMatch(
    /^\+-{8}\+-{8}\+\n.*\n\| 131072 \| {4}2 {3}\|\n/,
  );
});

test.each([
  ['rows', '2 0 / 4 8', '2 0\n4 8\n'],
  ['list', '2 0 / 4 8', '2\n0\n4\n8\n'],
  ['list', '2 0 0 / 4 8 0', '2 0 0\n4 8 0\n'],
  ['rows', `${2 ** 101} 0 / 0 0`, '2535301200456458802993406410752 0\n0 0\n'],
] as const)('%s of %s', (format, rows, text) => {
  expect(formatBoard(board(rows), format)).toBe(text);
});

test('a wrong format or board throws', () => {
  // @ts-expect-error -- as from JavaScript
  expect(() => formatBoard(board('2 0 / 0 0'), 'csv')).toThrow(/format must be/);
  expect(() => formatBoard(board('3 0 / 0 0'), 'rows')).toThrow(/board\[0\]\[0\]/);
});

test.each(FORMATS)('every board reads back from its %s', (format) => {
  fc.assert(
    fc.property(anyBoard, (rows) => {
      expect(boardIn(formatBoard(rows, format))).toEqual(rows);
    }),
  );
});

test.each(FORMATS)('every tile reads back from a %s, alone or beside another', (format) => {
  for (let exponent = 1; exponent <= 101; exponent++) {
    const tile = 2 ** exponent;
    for (const rows of [`0 0 0 / 0 ${tile} 0`, `${tile} 128 / 2 ${tile}`].map(board)) {
      expect(boardIn(formatBoard(rows, format))).toEqual(rows);
    }
  }
});

test.each([
  '2 2 / 4 0 / 0 8',
  '4 2 / 0 0 / 0 0 / 0 0 / 2 0',
  '0 0 / 0 2 / 0 0',
  '0 0 / 0 0 / 0 2',
  '0 2 0 0 0 / 0 0 0 0 0',
  '2048 0 / 0 0',
])('%s, which resembles another form, reads back', (text) => {
  for (const format of FORMATS) {
    expect(boardIn(formatBoard(board(text), format))).toEqual(board(text));
  }
});
