import {
  importFile,
  importGame,
  parseGame,
  reduce,
  serializeGame,
  toBoard,
  turnsOf,
} from '@2048/core';
import { describe, expect, test, vi } from 'vitest';
import { boardIn, gameIn, refusalOf } from './imported.js';
import { board, playOn } from './play.js';
import {
  andstatus,
  joined,
  olderVerse,
  piecesOf,
  playOut,
  tileAt,
  verse,
  type Step,
} from './replays.js';

type Input = Parameters<typeof gameIn>[0];

/** The game holds each position, from the one after the opening tiles. */
function expectReplay(input: Input, steps: Step[], opening = 2): void {
  const result = importGame(input, { seed: 1 });
  expect(result).toEqual({ ok: true, game: expect.anything() });
  const { game } = result;
  const states = [reduce(game, { type: 'seek', to: 0 }).state];
  for (const { after } of turnsOf(game)) states.push(after);
  expect(states.map((state) => `${toBoard(state).join('/')} ${state.score}`)).toEqual(
    steps.slice(opening - 1).map((step) => `${step.board.join('/')} ${step.score}`),
  );
  expect(game.position).toBe(steps.length - opening);
}

const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');
const savings: Record<string, (text: string) => Input> = {
  'a string': (text) => text,
  'a string with a BOM and empty lines': (text) => `\ufeff\n${text}\r\n \n`,
  'UTF-8': (text) => Buffer.from(`${text}\n`),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}\r\n`),
  'UTF-16LE': (text) => utf16(`\ufeff${text}\r\n`),
  'UTF-16BE with no BOM': (text) => utf16(text).swap16(),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('ƒ', '\x83'), 'latin1'),
};

const inHeader = ([header, ...playersMoves]: object[]): string =>
  JSON.stringify({ note: '', playersMoves, ...header }, null, 1);

describe.each(Object.entries(savings))('as %s', (_, save) => {
  test.each([
    [2, 4],
    [3, 3],
    [3, 4],
    [4, 4],
  ])('2048verse replays of %i×%i', (rows, cols) => {
    for (const seed of [1, 2, 3]) {
      const steps = playOut(rows, cols, 300, seed);
      expectReplay(save(verse(steps, ['1', 'daily-run 2', ''][seed - 1])), steps);
      expectReplay(save(olderVerse(steps, seed === 1 ? ':' : '_')), steps);
    }
  });

  test.each([3, 4, 5, 8])('andstatus exports of side %i', (side) => {
    const steps = playOut(side, side, 60, side, 1);
    expectReplay(save(joined(andstatus(steps))), steps, 1);
    expectReplay(save(joined(andstatus(steps), '\r\n', 2)), steps, 1);
    expectReplay(save(joined(andstatus(steps, 1), '\n')), steps, 1);
    expectReplay(save(inHeader(andstatus(steps, 1))), steps, 1);
  });
});

test('every character of the older replay is read, and a space is a move, even at the end', () => {
  const seen = new Set<string>();
  let endsInSpace = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const steps = playOut(4, 4, 300, seed);
    const records = olderVerse(steps).slice('replay_'.length);
    for (const character of records) seen.add(character);
    expect(boardIn(savings['Windows-1252'](`replay_${records}`))).toEqual(steps.at(-1).board);
    const end = records.lastIndexOf(' ') + 1;
    if (end < 3) continue;
    endsInSpace++;
    expectReplay(`${olderVerse(steps.slice(0, end))}\n`, steps.slice(0, end));
  }
  // After a slide, the new tile is seldom beside the wall that the tiles went to.
  expect([seen.size > 115, seen.has('ƒ'), endsInSpace > 3]).toEqual([true, true, true]);
});

test('a replay may have a title and a code fence, and a title is not a replay', () => {
  const steps = playOut(4, 4, 20);
  expectReplay(`My best game\n\`\`\`\n${verse(steps)}\n\`\`\`\n`, steps);
  const solo = playOut(4, 4, 20, 1, 1);
  expectReplay(`\`\`\`json\n${inHeader(andstatus(solo, 1))}\n\`\`\`\n`, solo, 1);
  expect(boardIn('2x2-game_1\nreplay: none\n2 0\n0 4')).toEqual(board('2 0 / 0 4'));
  expect(refusalOf(`${verse(steps)}\n${verse(steps)}`).code).toBe('several-boards');
});

test('a replay goes through its win and a limit on moves, is saved whole, and plays on', () => {
  const steps = playOut(4, 4, 60);
  const { game } = importGame(verse(steps), { seed: 1, rules: { target: 8, maxMoves: 5 } });
  expect(game).toMatchObject({ length: 60, status: 'playing', custom: true, state: { won: true } });
  expect(parseGame(serializeGame(game)).game).toEqual(game);
  expect(playOn(game, 3).length).toBe(63);
});

describe('damage', () => {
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
});

describe('an andstatus game under its own settings', () => {
  const steps = playOut(4, 4, 30, 5, 1);
  const objects = andstatus(steps);
  const { board: final, score } = steps.at(-1);
  const user = (ply: string, moves: object[]) => ({ player: 'user', ply, moves });
  const place = (row: number, col: number) => ({
    moves: [{ move: 'place', first: tileAt(2, row, col) }],
  });
  const merge = (value: number, col: number) => ({
    move: 'merge',
    first: tileAt(value, 0, 0),
    second: tileAt(value, 0, col),
    merged: tileAt(value * 2, 0, 0),
  });
  const load = (rows: number[][], points = 0) => ({
    player: 'composer',
    ply: 'load',
    moves: [{ move: 'load', board: { pieces: piecesOf(rows), score: points } }],
  });
  const start = board('2 2 4 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0');

  test.each([
    ['a move that moves nothing', objects.toSpliced(10, 0, user('left', []))],
    ['a move that is blocked', [objects[0], place(0, 0), user('left', [{}]), place(3, 3)]],
    // The new tile lands where our rules have left a 4.
    [
      'a second merge',
      [objects[0], load(start), user('left', [merge(2, 1), merge(4, 2)]), place(0, 1)],
    ],
    [
      'a second merge that names the new tile second',
      [
        objects[0],
        load(start),
        user('left', [merge(2, 1), { ...merge(4, 0), first: tileAt(4, 0, 2) }]),
        place(0, 1),
      ],
    ],
    ['a position loaded in play', objects.toSpliced(10, 0, load(start))],
    ['moves that lead elsewhere', [objects[0], ...andstatus(playOut(4, 4, 30, 6, 1)).slice(1)]],
    ['no moves', objects.slice(0, 1)],
  ])('with %s opens at its final board, and says so', (_, parts) => {
    const { game, notice } = importGame(joined(parts), { seed: 1 });
    expect([toBoard(game.state), game.state.score, game.length]).toEqual([final, score / 2, 0]);
    expect(notice).toEqual({
      code: 'final-board',
      message: expect.stringContaining('final board'),
    });
  });

  test('that begins from a loaded position is replayed from it, with its score', () => {
    const loaded = load(steps[10].board, steps[10].score);
    expectReplay(joined([objects[0], place(0, 0), loaded, ...objects.slice(22)]), steps, 11);
  });
});

describe('a long game', () => {
  const steps = playOut(8, 8, 8000, 7, 1);

  test('is read whole where a character lies across two pieces of its file', () => {
    const short = playOut(4, 4, 20);
    const text = verse(short);
    const lead = 2 ** 18 - 1 - text.search(/[^ -~]/);
    expectReplay(Buffer.from(' '.repeat(lead) + text), short);
  });

  test('of 40,000 moves opens whole, and its save is small', () => {
    const game = gameIn(verse(playOut(8, 8, 40_000)));
    expect(game.length).toBe(40_000);
    expect(serializeGame(game).length).toBeLessThan(250_000);
  });

  test.each([
    ['after the header', joined(andstatus(steps.slice(0, 8000)))],
    ['in the header', inHeader(andstatus(steps.slice(0, 8000), 1))],
  ])('over 1 MB, %s, is read from a file while other tasks run', async (_, text) => {
    const bytes = new TextEncoder().encode(text);
    // Reading this file takes no task of its own, so any pause is the importer's.
    const part = (end?: number) => ({ arrayBuffer: async () => bytes.slice(0, end).buffer });
    const file = { size: bytes.length, ...part(), slice: (__, end: number) => part(end) };
    let tasks = 0;
    let timer = setImmediate(function count() {
      tasks++;
      timer = setImmediate(count);
    });
    const { game } = await importFile(file, { seed: 1 });
    clearImmediate(timer);
    expect([file.size > 1e6, tasks > 10]).toEqual([true, true]);
    expect([game.length, toBoard(game.state)]).toEqual([7999, steps[7999].board]);
  });

  test('may fill 32 MB if it is an export, and a larger file is refused from its start', async () => {
    const text = joined(andstatus(steps.slice(0, 9))).replace('Größe', '');
    const full = text.padEnd(32_000_000);
    expect((await importFile(new Blob([full]), { seed: 1 })).game.length).toBe(8);
    expect(refusalOf(`${full} `).message).toContain('32 MB');
    for (const [content, limit] of [
      [`${full} `, '32 MB'],
      ['2 0\n0 4'.padEnd(1_000_001), '1 MB'],
    ]) {
      const file = new Blob([content]);
      const readWhole = vi.spyOn(file, 'arrayBuffer');
      const { error } = await importFile(file, { seed: 1 });
      expect(error).toMatchObject({ code: 'too-large', message: expect.stringContaining(limit) });
      expect(readWhole).not.toHaveBeenCalled();
    }
  });
});
