import { parseGame, toBoard, turnsOf, type Board, type Game } from '@2048/core';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { challengeFragment, positionFragment, replayFragment } from '../src/games/links/links.js';
import { fixture } from '../test/fixture.js';
import { nextMove, play, wander } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

const POSTED = new URL('../../../packages/core/test/fixtures/posted/', import.meta.url);
const posted = (name: string): string => readFileSync(new URL(name, POSTED), 'utf8');
const expected: Record<string, { board: Board; orRefused?: true }> = JSON.parse(
  posted('expected.json'),
);
const theirs = play('theirs', 60);

/** Drops a file on the page. Spaces make up the rest of `size`. */
function drop({ page }: Visitor, text: string, size = text.length): Promise<void> {
  return page.evaluate(
    ([content, length]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content.padEnd(length)], 'game.txt'));
      const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
      document.querySelector('main')?.dispatchEvent(event);
    },
    [text, size] as const,
  );
}

const SIGNS = Array.from({ length: 64 }, (_, index) => String.fromCharCode(0xc0 + index)).join('');
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const BASE_128 = `0123456789${LETTERS}${LETTERS.toUpperCase()}${SIGNS}¤¾`;

/** An 8×8 game as 2048verse writes it: three digits for each move and its new tile. */
function verseReplay(game: Game): string {
  const record = (move: number, cell: number, value: number): string =>
    `0${Math.floor(cell / 8)}${BASE_128[move + (value === 4 ? 4 : 0) + (cell % 8) * 16]}`;
  const turns = [...turnsOf(game)];
  const opening = turns[0]?.before.cells.map((tile, cell) =>
    tile ? record(0, cell, tile.value) : '',
  );
  const moves = turns.map(({ after: { lastMove } }) => {
    if (!lastMove) throw new Error('A replay holds only moves.');
    const { direction, spawn } = lastMove;
    return record(['up', 'down', 'left', 'right'].indexOf(direction), spawn.cell, spawn.tile.value);
  });
  return `8x8-1_${opening?.join('')}${moves.join('')}`;
}

test('every kind of posted file opens, dropped or pasted', async () => {
  const visitor = await arrive();
  const sound = Object.entries(expected).filter(([, { orRefused }]) => !orRefused);
  for (const [index, [name, { board }]] of sound.entries()) {
    await (index % 2 ? visitor.paste(posted(name)) : drop(visitor, posted(name)));
    await expect.poll(() => visitor.board('dialog'), { message: name }).toEqual(board);
    await visitor.page.keyboard.press('Escape');
    await visitor.seesPanel(null);
  }
});

test('our own links open, from any copy of the site, and a cut one says so', async () => {
  const visitor = await arrive({ url: `${SITE}#replay=1.cut` });
  await visitor.sees('Ask for it again');
  const replay = `https://example.com/2048/#${await replayFragment(theirs)}`;
  await visitor.paste(`Look (${replay.replace('=', '%3D').replace(/.{90}/, '$&\n')}).`);
  await visitor.seesGame(theirs, 'dialog');
  await visitor.sees('60 moves');
  await drop(visitor, replay.slice(0, -20));
  await visitor.sees('This link is cut off');
  await drop(visitor, String(await positionFragment(play('other', 30).state)));
  await visitor.seesGame(play('other', 30), 'dialog');

  const challenge = await challengeFragment(theirs);
  await visitor.paste(`${SITE}#${challenge} and beat that`);
  await visitor.sees('Challenge');
  await visitor.press('Play this game');
  await visitor.seesGame(play('theirs', 0));
  expect(visitor.page.url()).toBe(`${SITE}#${challenge}`);
});

test('a 32 MB export shows progress, and one with no moves opens at its final board', async () => {
  const visitor = await arrive();
  const [header = ''] = posted('andstatus-v2.json').split('\n');
  await visitor.press('Menu', 'My games', 'Load a game');
  await visitor.seesPanel('Load a game');
  const shown = await visitor.page.locator('dialog').evaluateHandle((dialog) => {
    const texts: string[] = [];
    const observer = new MutationObserver(() => texts.push(dialog.textContent));
    observer.observe(dialog, { childList: true, subtree: true });
    return texts;
  });
  await drop(visitor, header, 32_000_000);
  await visitor.sees('final board');
  expect(await shown.jsonValue()).toContainEqual(expect.stringContaining('Reading…'));
  expect(await visitor.board('dialog')).toEqual(expected['andstatus-v2.json']?.board);
  await drop(visitor, header, 32_000_001);
  await visitor.sees('the limit is 32 MB');
});

test('a pasted replay of 40,000 moves is watched, played on from and stored', async () => {
  const long = wander(40_000, 8);
  const visitor = await arrive();
  await visitor.paste(verseReplay(long));
  await visitor.sees('40,000 moves');
  expect(await visitor.page.locator('textarea').inputValue()).toBe('');
  await visitor.press('Review');
  await visitor.page.getByRole('slider').fill('40000');
  await visitor.seesGame(long);
  await visitor.press('Play on from here');
  await visitor.sees('Loaded game');
  await visitor.move(nextMove(long)[0]);
  await visitor.page.reload();
  const kept = parseGame((await visitor.stored('2048:game:loaded')) ?? '');
  if (!kept.ok) throw new Error(kept.error.message);
  expect(kept.game.length).toBe(40_001);
  await visitor.seesGame(kept.game);
});

test('a refusal gives its finer reason in the visitor’s language', async () => {
  const visitor = await arrive({ locale: 'zh-CN' });
  await drop(visitor, posted('verse-replay.txt').trim().slice(0, -1));
  await visitor.sees(/第 40 步/);
});

test('at 667×320 each answer is in view, and a backup leads to My games', async () => {
  const visitor = await arrive({ viewport: { width: 667, height: 320 } });
  async function seesWhole(text: string): Promise<void> {
    const box = await visitor.page.getByText(text).boundingBox();
    expect(box?.y).toBeGreaterThan(64);
    expect(box && box.y + box.height).toBeLessThan(304);
  }
  await drop(visitor, 'Dear diary');
  await seesWhole('No board or saved game');
  await drop(visitor, '2 4\n8 16');
  await seesWhole('Play this game');
  await drop(visitor, fixture('backup-v1.json'));
  await seesWhole('This is a backup');
  await visitor.press('My games');
  await visitor.seesPanel('My games');
  const buffer = Buffer.from('Dear diary');
  await visitor.page.locator('[type=file]').setInputFiles({ name: 'a', mimeType: '', buffer });
  await seesWhole('This file is not a backup');
});

test('a paste that the board editor takes does not open Load', async () => {
  const visitor = await arrive({ stored: storedGame(theirs) });
  await visitor.press('Menu', 'Practice', 'Edit board', 'Clear');
  const { state } = play('other', 30);
  await visitor.paste(JSON.stringify(toBoard(state)));
  await expect.poll(() => visitor.board()).toEqual(toBoard(state));
  await visitor.seesPanel(null);
});

test('a board that has a hex code is copied as one, which Load reads back', async () => {
  const stored = storedGame(theirs);
  const visitor = await arrive({ stored });
  await visitor.press('Menu', 'Share');
  const code = await visitor.copy('Copy as a hex code');
  expect(code).toMatch(/^[\da-g]{16}$/);
  await visitor.paste(code);
  await visitor.seesGame(theirs, 'dialog');

  await visitor.page.goto(`${SITE}#${fixture('challenge-v1.txt')}`);
  await visitor.press('Menu', 'Share');
  await visitor.sees('Copy position link');
  expect(await visitor.button('Copy as a hex code').count()).toBe(0);
});
