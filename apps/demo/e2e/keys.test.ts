import { expect, test } from 'vitest';
import { nextMove, play } from '../test/games.js';
import { arrive } from './arrive.js';
import { violationsOn } from './axe.js';
import { storedGame, storedSettings } from './stored.js';

const game = play('mine', 40);
const [direction, moved] = nextMove(game);

test('a key is added, moved from another command, removed and reset, by keys alone', async () => {
  const visitor = await arrive({ stored: storedGame(game) });
  const { page } = visitor;
  const focused = (): Promise<string | null> => page.locator(':focus').getAttribute('aria-label');
  await visitor.press('Menu', 'Settings', 'Change keys', 'Add a key for “Undo”');
  expect(await focused()).toBe('Press a key for “Undo”, or Escape to cancel.');
  await page.keyboard.press('Escape');
  expect(await focused()).toBe('Add a key for “Undo”');
  await visitor.seesPanel('Keys');

  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await visitor.sees('The browser needs that key');
  await page.keyboard.press('k');
  await visitor.sees('K is a key for “Up”');
  expect(await violationsOn(page)).toEqual([]);
  expect(await visitor.stored('2048:settings')).toBeNull();
  await page.keyboard.press('k');
  await visitor.sees('K is now a key for “Undo”');
  await visitor.press('Add a key for “Redo”');
  await page.keyboard.press('Shift+?');
  await visitor.press('Remove T from “Hint”');
  expect(await focused()).toBe('Add a key for “Hint”');

  await visitor.press('Close');
  await visitor.seesPanel(null);
  await page.reload();
  await visitor.move(direction);
  await page.keyboard.press('k');
  await visitor.seesGame(game);
  await page.keyboard.press('Shift+?');
  await visitor.seesGame(moved);

  await visitor.press('Menu', 'How to play');
  const listed = (): Promise<string[]> => page.locator('.key-list dd').allTextContents();
  await expect
    .poll(listed)
    .toEqual([
      '↑W',
      '↓SJ',
      '←AH',
      '→DL',
      'UCtrl+ZK',
      'Shift+UCtrl+YCtrl+Shift+Z?',
      'No key',
      'Shift+N',
    ]);
  await visitor.press('Change keys', 'Reset all keys', 'Back');
  await expect.poll(listed).toEqual(expect.arrayContaining(['↑WK', 'UCtrl+Z', 'T']));
});

test('a key that a command has already is not added twice', async () => {
  const visitor = await arrive({ hand: 'touch', stored: storedSettings({ keys: { up: ['i'] } }) });
  await visitor.press('Menu', 'Settings', 'Change keys', 'Add a key for “Up”');
  await visitor.page.keyboard.press('i');
  await visitor.sees('I is now a key for “Up”');
  expect(await visitor.page.getByRole('list', { name: 'Up' }).textContent()).toBe('I');
});
