import { formatBoard, importGame, type Board } from '@2048/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutsOf, lines } from './layouts.js';
import { board } from './play.js';

const TYPOS = Number(process.env.TYPOS ?? 5000);

function formsOf(rows: Board): Record<string, string> {
  const hex = formatBoard(rows, 'hex');
  const cells = rows[0].map((_, x) =>
    rows.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null)),
  );
  return {
    ...layoutsOf(rows),
    hex,
    '0x': `0x${hex}`,
    link: `https://2048verse.com/p/${hex}`,
    '2048.cpp': lines(
      rows.map((row) => row.map((value) => `${value}:0,`).join('')),
      '[2784:241]',
    ),
    GNOME: `4 4\n${formatBoard(rows, 'rows')}148\n`,
    original: JSON.stringify({ grid: { size: 4, cells }, score: 148, keepPlaying: false }),
  };
}

/**
 * In these, one character can give a flawless board of another shape, which must be read: one that
 * is typed into a spare cell beside the board, or a line break that makes two rows of a list.
 */
const SPARE_CELLS = /spare|spreadsheet title|blank header|trailing (?:commas|semicolons)/;
const isOtherBoard = (form: string, key: string): boolean =>
  SPARE_CELLS.test(form) || (form.startsWith('one line') && key === '\n');

const four = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 4, maxLength: 4 });
const anyRows = four(four(fc.constantFrom(0, 0, 0, 0, 2, 2, 4, 8, 16, 64, 128, 1024, 2048)));
const anyKey = fc.constantFrom(...'0123456789  \t\n,,.;:|/-_+=*#"\'[](){}<>xkOle!?~$'.split(''));
const anyEdit = fc.oneof(
  fc.record({ key: anyKey, cut: fc.nat(1) }),
  fc.record({ key: anyKey, cut: fc.nat(1) }),
  fc.constant({ key: '', cut: 1 }),
);

test('one typo in a 4×4 board, in any form, never changes its shape', { timeout: 60_000 }, () => {
  const texts = fc.sample(fc.noBias(anyRows), 30).flatMap((rows) => Object.entries(formsOf(rows)));
  const anyTypo = fc
    .tuple(fc.nat(texts.length - 1), fc.nat(), anyEdit)
    .filter(([index, , { key }]) => !isOtherBoard(texts[index][0], key));
  const misread = fc
    .sample(fc.noBias(anyTypo), TYPOS)
    .map(([index, place, { key, cut }]) => {
      const [, text] = texts[index];
      const at = place % (text.length + 1);
      return text.slice(0, at) + key + text.slice(at + cut);
    })
    .filter((text) => {
      const { ok, game } = importGame(text, { seed: 1 });
      return ok && (game.state.rules.rows !== 4 || game.state.rules.cols !== 4);
    });
  expect(misread).toEqual([]);
});

test.each([' ', ', ', '\t', ' | '])('no typo makes a square of a tall board in %j', (separator) => {
  const tall = board('2 4 8 16 / 0 0 2 0 / 0 2 0 0 / 4 0 0 0 / 1024 512 256 128');
  const text = lines(tall.map((row) => row.join(separator)));
  const typos = Array.from(text).flatMap((_, at) =>
    ['', 'x', ',', '.', '|', ' '].map((key) => text.slice(0, at) + key + text.slice(at + 1)),
  );
  const heights = typos.map((typo) => importGame(typo, { seed: 1 }).game?.state.rules.rows ?? 5);
  expect(typos.filter((_, index) => heights[index] !== 5)).toEqual([]);
});
