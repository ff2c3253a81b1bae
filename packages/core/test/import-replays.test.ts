import { importGame, parseGame, serializeGame, toBoard } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { boardIn, expectReplay, refusalOf, type Input } from './imported.js';
import { board, playOn } from './play.js';
import {
  andstatus,
  inHeader,
  joined,
  olderVerse,
  piecesOf,
  playOut,
  tileAt,
  verse,
} from './replays.js';

const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');
const savings: Record<string, (text: string) => Input> = {
  'a string': (text) => text,
  'a string with a BOM and empty lines': (text) => `\ufeff\n${text}\r\n \n`,
  'UTF-8': (text) => Buffer.from(`${text}\n`),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}\r\n`),
  'UTF-16LE': (text) => utf16(`\ufeff${text}\r\n`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('ƒ', '\x83'), 'latin1'),
};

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

test('every character of the older replay is read, and a last space is a move if it can be', () => {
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
    // Spaces after it cannot be played, since its tile is where theirs would go.
    expectReplay(`${olderVerse(steps.slice(0, end))}   \n`, steps.slice(0, end));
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
