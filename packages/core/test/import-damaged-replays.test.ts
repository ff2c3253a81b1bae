import { expect, test } from 'vitest';
import { refusalOf } from './imported.js';
import { andstatus, joined, olderVerse, playOut, tileAt, verse, type Step } from './replays.js';

const steps = playOut(3, 3, 25, 4);
const solo = playOut(3, 3, 25, 4, 1);
/** The steps, with the tile of move 12 on another. */
const onAnother = (all: Step[], index: number): Step[] => {
  const { board: after, row, col } = all[index];
  const cell = after.flat().findIndex((value, at) => value && at !== row * 3 + col);
  return all.with(index, { ...all[index], row: Math.floor(cell / 3), col: cell % 3 });
};
const changed = (change: Partial<Step>): Step[] => steps.with(13, { ...steps[13], ...change });
const splice = (text: string, at: number, cut: number, added = ''): string =>
  text.slice(0, at) + added + text.slice(at + cut);
const objects = andstatus(solo);
const text = joined(objects);
const twelfth = joined(objects.slice(0, 24)).length;
const placing = (first: object): string =>
  joined(objects.with(25, { moves: [{ move: 'place', first }] }));

test.each([
  ['a tile on another', verse(onAnother(steps, 13))],
  ['an older tile on another', olderVerse(onAnother(steps, 13))],
  ['a tile off the bottom', verse(changed({ row: 3 }))],
  [
    'a tile off the side, that would wrap to its own cell',
    verse(changed({ row: steps[13].row - 1, col: steps[13].col + 3 })),
  ],
  ['a new 8', verse(changed({ value: 8 }))],
  ['a foreign character', splice(verse(steps), 6 + 13 * 3, 1, '?')],
  ['a line break', splice(verse(steps), 6 + 13 * 3 + 1, 0, '\n')],
  ['an older foreign character', splice(olderVerse(steps), 10 + 13, 1, '€')],
  ['an older space that cannot be played', splice(olderVerse(steps), 10 + 13, 1, ' ')],
  ['the first of two faults', `${verse(onAnother(steps, 13))}?`],
  ['an exported tile on another', joined(andstatus(onAnother(solo, 12)))],
  ['an exported tile with no place', placing({ piece: 1 })],
  ['an exported tile between cells', placing(tileAt(2, 0.5, 0.5))],
  [
    'an exported tile left of the board, that would wrap to its own cell',
    placing(tileAt(solo[12].value, solo[12].row + 1, solo[12].col - 3)),
  ],
  ['a lost move', joined(objects.toSpliced(24, 1))],
  ['a lost tile', joined(objects.toSpliced(25, 1))],
  ['an unknown direction', joined(objects.with(24, { ...objects[24], ply: 'sideways' }))],
  ['broken JSON', splice(text, twelfth + 10, 1, '?')],
  ['a lost opening brace', splice(text, twelfth, 1)],
  ['a lost closing brace', splice(text, joined(objects.slice(0, 25)).length - 1, 1)],
  ['a lost quotation mark', splice(text, twelfth + 1, 1)],
])('%s is refused at its move', (_, input) => {
  expect(refusalOf(input)).toEqual({
    code: 'damaged',
    reason: 'bad-move',
    details: { move: 12 },
    message: 'This replay is damaged at move 12.',
  });
});

test.each([
  ['a broken record', verse(steps).slice(0, 6 + 13 * 3 + 2)],
  ['an export, in an object', text.slice(0, twelfth + 20)],
  ['an export, between moves', text.slice(0, twelfth)],
  ['an export, before a tile', joined(objects.slice(0, 25))],
  ['a list in the header', `{"playersMoves":[${joined(andstatus(solo, 1).slice(1, 24), ',')}`],
])('%s is cut off at its move', (_, input) => {
  expect(refusalOf(input)).toMatchObject({
    code: 'cut-off',
    reason: 'cut-off-move',
    details: { move: 12 },
  });
});

const corner = { ...steps[0], direction: 'up', row: 0, col: 0 };
const stuck = [corner, { ...corner, col: 1 }, { ...corner, row: 2 }];

test.each([
  [{ reason: 'bad-move', details: { move: 1 } }, verse(stuck)],
  [{ reason: 'bad-move', details: { move: 1 } }, olderVerse(stuck)],
  [{ reason: 'bad-opening' }, verse([corner, corner])],
  [{ reason: 'bad-opening' }, splice(verse(steps), 9, 1, '?')],
  [{ code: 'cut-off' }, '4x4-1_000'],
  [{ code: 'cut-off' }, text.slice(0, text.indexOf(':2"}') + 3)],
  [{ code: 'bad-size' }, '1x4-1_00000g'],
  [{ code: 'newer-version', details: { version: 3 } }, joined(andstatus(solo, 3))],
  [{ code: 'several-boards' }, text + text],
  [{ code: 'damaged' }, text.replace('finalBoard', 'board')],
  [{ code: 'bad-tile' }, text.replace('"pieces":[', '"pieces":[-')],
])('%j: case %#', (refusal, input) => {
  expect(refusalOf(input)).toMatchObject(refusal);
});
