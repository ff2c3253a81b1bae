import { formatBoard, importGame, parseGame, serializeGame } from '@2048/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardIn, refusalOf } from './imported.js';
import { anyBoard } from './play.js';

const SQUARE = '2 0 0\n0 4 0\n0 0 8\n';
const at = (value: string, row: number, col: number): object => ({ value, row, col });

test.each([
  ['', 'no-board', {}],
  [' \n\t\n', 'no-board', {}],
  ['Dear diary, I won.', 'no-board', {}],
  ['{}', 'no-board', {}],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'not-text', {}],
  ['2', 'not-square', { count: 1 }],
  ['2048 2 4 8 2\n', 'not-square', { count: 5 }],
  ['2 4 8', 'not-square', { count: 3 }],
  ['16\n'.repeat(18), 'not-square', { count: 18 }],
  ['2\n'.repeat(17), 'not-square', { count: 17 }],
  [`Score:\n${'2\n'.repeat(16)}`, 'not-square', { count: 15 }],
  ['2\n'.repeat(121), 'bad-size', { rows: 11, cols: 11 }],
  ['2 0\n'.repeat(11), 'bad-size', { rows: 11, cols: 2 }],
  [`${'2 '.repeat(11)}\n`.repeat(2), 'bad-size', { rows: 2, cols: 11 }],
  ['4 3\n2 0 0\n0 4 0\n0 0 8\n16', 'wrong-size', { rows: 4, cols: 3 }],
  ['2 2\n2 0\n0 4\n-16', 'bad-score', { value: '-16' }],
  ['2 0\n0 4 0\n0 0 8', 'ragged', { row: 1, count: 2, expected: 3 }],
  ['[[2], [0, 4, 0], [0, 0, 8]]', 'ragged', { row: 1, count: 1, expected: 3 }],
  ['[[2, 0, 0], [0, 4, 0], []]', 'ragged', { row: 3, count: 1, expected: 3 }],
  ['x 0 0\n0 4 0\n0 0 8', 'bad-tile', at('x', 1, 1)],
  ['2 0 0\n0 4 0\n0 0 l6', 'bad-tile', at('l6', 3, 3)],
  ['[[2, NaN], [0, 4]]', 'bad-tile', at('NaN', 1, 2)],
  ['[[2, 0], [0, 4], [true, false]]', 'bad-tile', at('true', 3, 1)],
  ['2 -4\n0 0', 'bad-tile', at('-4', 1, 2)],
  ['2 2.5\n0 0', 'bad-tile', at('2.5', 1, 2)],
  ['2 3\n4 8', 'bad-tile', at('3', 1, 2)],
  ['2 0\n0 1e999', 'bad-tile', at('1e999', 2, 2)],
  ['2 0\n0 2¹¹', 'bad-tile', at('2¹¹', 2, 2)],
  ['2 0\n0 1152921504606846977', 'bad-tile', at('1152921504606846977', 2, 2)],
  [`2 0\n0 ${2n ** 102n}`, 'bad-tile', at(`${2n ** 102n}`, 2, 2)],
  ['2 0\n0 \x07\x1b]0', 'bad-tile', at('\ufffd\ufffd]0', 2, 2)],
  [`2 0\n0 ${'7'.repeat(99)}`, 'bad-tile', at(`${'7'.repeat(40)}…`, 2, 2)],
  ['2 0\n3 11', 'exponents', at('3', 2, 1)],
  ['[[2, 0, 0], [0, 4, 0],', 'cut-off', {}],
  ['[2, 0, 0, 4', 'cut-off', {}],
  [`${SQUARE}\n${SQUARE}`, 'several-boards', { line: 5, value: '2 0 0' }],
  [`Before\n${SQUARE}After\n${SQUARE}`, 'several-boards', { line: 6, value: '2 0 0' }],
  ['2 4\n'.repeat(1000), 'bad-size', { rows: 1000, cols: 2 }],
  ['2 4\n'.repeat(60_000), 'no-board', {}],
  ['['.repeat(100_000), 'too-deep', {}],
  [`2${','.repeat(100_000)}`, 'no-board', {}],
  ['{"a":'.repeat(100), 'too-deep', {}],
])('case %#', (text, code, details) => {
  const refusal = refusalOf(text);
  expect([refusal.code, refusal.details]).toEqual([code, details]);
  expect(refusal.message).not.toMatch(/undefined|\{/);
  expect(refusal.message).toContain(String(Object.values(details)[0] ?? ''));
});

test('the limit is 1 MB', () => {
  const full = SQUARE.padEnd(1_000_000);
  expect(boardIn(full)).toHaveLength(3);
  expect(refusalOf(`${full} `).code).toBe('too-large');
  expect(refusalOf(new Uint8Array(1_000_001)).code).toBe('too-large');
});

test('what is neither text nor bytes is refused', () => {
  // @ts-expect-error -- as from a storage key that is not set
  expect(refusalOf(null).code).toBe('not-text');
});

const fragments = [
  ...'[](){}|,;:\t\n\n\n "\'\\/.-+='.split(''),
  '2',
  '2 ',
  '0',
  '4 0',
  '2048',
  '1,024',
  '---',
  'x',
  'Score',
  '"grid":',
  '"cells":',
  '"board":',
  'null',
  '"2048-save"',
];
const noise = fc
  .array(fc.constantFrom(...fragments), { maxLength: 40, size: 'max' })
  .map((parts) => parts.join(''));
const spoilt = fc
  .tuple(anyBoard, fc.constantFrom('grid', 'rows', 'list', 'json'), fc.nat(), fc.nat(9), noise)
  .map(([rows, format, place, cut, insert]) => {
    const text = format === 'json' ? JSON.stringify({ board: rows }) : formatBoard(rows, format);
    const start = place % text.length;
    return text.slice(0, start) + insert.slice(0, cut) + text.slice(start + cut);
  });

test.each<[string, fc.Arbitrary<string | Uint8Array>]>([
  ['bytes', fc.uint8Array()],
  ['text', fc.string({ unit: 'binary' })],
  ['punctuation', noise],
  ['spoilt board', spoilt],
])('any %s gives a sound game or a printable refusal', (_, anyInput) => {
  const isSound = (input: string | Uint8Array): boolean => {
    const result = importGame(input, { seed: 1 });
    if (result.ok) return parseGame(serializeGame(result.game)).ok;
    return /^\P{C}{10,200}$/u.test(result.error.message);
  };
  expect(fc.check(fc.property(anyInput, isSound), { numRuns: 400 }).counterexample).toBeNull();
});
