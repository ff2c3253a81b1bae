import { formatBoard, importGame, type Board } from '@2048/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutsOf, lines } from './layouts.js';
import { board } from './play.js';

const TYPOS = Number(process.env.TYPOS ?? 3000);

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

function shapeOf(text: string): string | undefined {
  const rules = importGame(text, { seed: 1 }).game?.state.rules;
  return rules && `${rules.rows}×${rules.cols}`;
}

/** A line break in the middle of a list spells two flawless rows, which must be read. */
const isHalvedList = (form: string, key: string, shape: string): boolean =>
  form.startsWith('one line') && key === '\n' && shape.startsWith('2×');

const four = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 4, maxLength: 4 });
const anyRows = four(four(fc.constantFrom(0, 0, 0, 0, 2, 2, 4, 8, 16, 64, 128, 1024, 2048)));
const anyKey = fc.constantFrom(...'0123456789  \t\n,,.;:|/-_+=*#"\'[](){}<>xkOle!?~$'.split(''));
const anyEdit = fc.oneof(
  fc.record({ key: anyKey, cut: fc.nat(1) }),
  fc.record({ key: anyKey, cut: fc.nat(1) }),
  fc.constant({ key: '', cut: 1 }),
);

test('one typo in a 4×4 board, in any form, never changes its shape', { timeout: 60_000 }, () => {
  const texts = fc
    .sample(fc.noBias(anyRows), 20)
    .flatMap((rows) => Object.entries(formsOf(rows)))
    // Spare rows around a board with blank edges can leave it unclear before any typo.
    .filter(([, text]) => shapeOf(text) !== undefined);
  const anyTypo = fc.tuple(fc.nat(texts.length - 1), fc.nat(), anyEdit);
  const misread = fc.sample(fc.noBias(anyTypo), TYPOS).flatMap(([index, place, { key, cut }]) => {
    const [form, text] = texts[index];
    const at = place % (text.length + 1);
    const typo = text.slice(0, at) + key + text.slice(at + cut);
    const shape = shapeOf(typo) ?? '4×4';
    return shape === '4×4' || isHalvedList(form, key, shape) ? [] : [typo];
  });
  expect(misread).toEqual([]);
});

test.each([
  '\t\t\t\n\t4\t\t\n\t\t\t$\t8\t\t',
  '2048 - 4x4\n- 2 - -\n8 - - 2\n- - - 4',
  '  | 4 |   |  \n---+---\n  |   | 8\n |  \n---+---\n  |   |   |  \n---+---\n  |   |   |  ',
  '2,0,16,0,8,4,4,8,0|,256,64,128,16,2,2,0,',
  '2,0,16,0,8,4,4,8,|,256,64,128,16,2,2,0,',
  '|||:|||\n|||\n||4|',
  ',,,2048\n,2,64,\n,,,|1024,,,32',
  '2,0,0,4,\n0,0,0,0,8\n0,2,0,0,\n0,0,0,2,',
  '2\t\t0\t\t0\t\t8\n8\t\t8\t\t8\t\t0\n0\t\t2\t\t0\t\t8\n2\t\t8\t\t\t\t0',
  '2 0 0 8\n8 8 8 0\n0 2 0 8\n2 8 0 0   last row',
  '| | |2| |\n|---|---|---|---|\n|2|0|0|8|\n|8|8|8|0|\n|0|2|0|8|\n|2|8|0|0|',
  '2,4,8,\n4,8,2\n2,4,8,\n8,2,4,',
  '2,0,0,4,\n0,0,0,0,\n0,2,0,0,\n32,0,,0,8',
  '2 0 0 8  Score: 0\n8 8 8 0\n0 2 0 8\n2048 # 0 0  # last row',
  '| 64 | | | |\n|---|---|---|---|\n| | 16 | 2 | 8 |\n| 4 | | | 8 |\n| xK | | 2048 | |',
  '2,00;2,00/2,00;2,00\n8,00;2,00;4,00;8,00\n4,00;8,00;2,00;2,00\n8,00;2,00;0,00;4,00',
  '|;;;\n;;;2\n;;;8\n;;;8',
  'None 2 0 4:\n8 8 8 None\nNone 2 None 8\n2 8 None None',
  '| | | | |\n|:-:|:-:|:-:|:-:|| | | | |\n| | 16 | | |\n| | 64 | | |',
  '| | | | |\n|___|___|___|__`|\n| | | | |\n|___|___|___|___|\n|4| | | |\n|___|___|___|___|\n| | | | |',
  '| | | | | Next: 2+---+\n| | | |2|\n+---+\n| | |4|8|\n+---+\n| |2|4|8|',
  'Score: 12;[2, 4, 8, 2]\n[16, 32, 4, 8]\n[64, 2, 16, 4]\n[8, 4, 2, 32]',
  '|8|4|2|4| Score: 12\n|4|8|2| | Best: 40\n|4|2| | ||2| | | |',
  '> 8 4 2 4\n> 4 8 |2 0\n> 4 2 0 0\n> 2 0 0 0',
  '- 8 4 2 4\n- 4 8 2 0\n- 4 2 0 0\n- - 0 0 0',
  '2048;64;;;\n;;;;\n;;;;\n-;8;;;',
  '___ 128 32 2\n___ 16 ___ ___\n___ ___ 16 256\n___ 2048 ___\n ___',
  ' | | 2 | \n--+--\n _ | 4 | \n--+--\n | | 8 | \n--+--\n | 2 | | ',
  '|2|2|8|2|\n|___|___|___|___|\n|8|4|4| |\n0|___|___|___|___|\n|8|2|4|8|\n|___|___|___|___|\n|2| |8|8|',
  ' | . 8 | \n--+--\n | | | \n--+--\n | | | \n--+--\n | 4 | | ',
  '| 1éK | 256 | | |\n|---|---|---|---|\n| | 16 | 2 | 8 |\n| 4 | | | 8 |\n| 1K | | 2 | |',
  '| | | | |\n$|___|___|___|___|\n| | | | |\n|___|___|___|___|\n|4| | | |\n|___|___|___|___|\n| | | | |',
])('the rare typo in %j does not change the shape', (text) => {
  expect(shapeOf(text) ?? '4×4').toBe('4×4');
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
