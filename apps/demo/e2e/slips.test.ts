// Small things that a player meets by accident.
import { reduce } from '@2048/core';
import { expect, test } from 'vitest';
import { play } from '../test/games.js';
import { arrive } from './arrive.js';
import { storedGame, storedSettings } from './stored.js';

const mine = play('mine', 40);

test('a reload keeps the tab’s own size and mode, and a new tab takes the latest', async () => {
  const visitor = await arrive({ stored: storedGame(mine) });
  const other = await visitor.openTab();
  await other.press('Mode: Classic', 'Power-ups');
  await other.button('Mode: Power-ups').waitFor();
  await visitor.page.reload();
  await visitor.seesGame(mine);
  await (await visitor.openTab()).button('Mode: Power-ups').waitFor();
});

test('after a click on New game, Space starts no other', async () => {
  const visitor = await arrive({ stored: storedGame(mine) });
  await visitor.button('New game').click();
  await visitor.move('left', 'down');
  const board = await visitor.board();
  await visitor.page.keyboard.press('Space');
  expect(await visitor.board()).toEqual(board);
});

test('a swipe that begins on Bring back is a move, and a tap brings the game back', async () => {
  const visitor = await arrive({ hand: 'touch', stored: storedGame(mine) });
  await visitor.press('New game');
  const { x, y, width, height } = (await visitor.button(/^Bring back/).boundingBox())!;
  for (const across of [-1, 1]) await visitor.swipe(across, 0, [x + width / 2, y + height / 2]);
  await visitor.sees(/Moves\s*[12]$/);
  await visitor.press(/^Bring back/);
  await visitor.seesGame(mine);
});

test('at the last allowed undo, redo still works', async () => {
  const visitor = await arrive({
    stored: { ...storedGame(mine), ...storedSettings({ undo: 'three' }) },
  });
  await visitor.seesGame(mine);
  for (let times = 0; times < 4; times++) await visitor.page.keyboard.press('u');
  await visitor.seesGame(reduce(mine, { type: 'seek', to: 37 }));
  await visitor.press('Redo');
  await visitor.seesGame(reduce(mine, { type: 'seek', to: 38 }));
});

test('a language or the coach that cannot be downloaded says so', async () => {
  const visitor = await arrive({ stored: storedGame(mine), prepare: async () => {} });
  await visitor.press('Menu', 'Settings');
  await visitor.seesPanel('Settings');
  await visitor.page.route('**/assets/*', (request) => request.abort());
  await visitor.select('Language', 'Deutsch');
  await visitor.sees('The language could not be downloaded');
  await visitor.select('Language', 'English');
  await expect.poll(() => visitor.page.locator('.notice').count()).toBe(0);
  await visitor.press('Close', 'Hint');
  await visitor.sees(/coach/);
});
