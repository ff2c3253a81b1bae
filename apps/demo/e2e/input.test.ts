import { reduce } from '@2048/core';
import { expect, test } from 'vitest';
import { play } from '../test/games.js';
import { arrive, NOON } from './arrive.js';
import { storedGame, storedSettings } from './stored.js';

const mine = play('mine', 40);

test('there are keys for every command, and undo can be limited to three', async () => {
  const visitor = await arrive({
    stored: { ...storedGame(mine), ...storedSettings({ keys: { redo: ['r'] } }) },
  });
  const { keyboard } = visitor.page;
  for (const [key, moves] of [
    ['u', 39],
    ['Control+z', 38],
    ['r', 39],
  ] as const) {
    await keyboard.press(key);
    await visitor.seesGame(play('mine', moves));
  }
  await visitor.press('Menu', 'Settings');
  await visitor.choose('Undos', 'Three');
  await visitor.press('Close', 'Undo, 1 left');
  await keyboard.press('u');
  await visitor.button('Undo, 0 left').waitFor();
  let game = play('mine', 38);
  await visitor.seesGame(game);

  for (const [key, direction] of [
    ['h', 'left'],
    ['k', 'up'],
    ['l', 'right'],
    ['j', 'down'],
  ] as const) {
    await keyboard.press(key);
    game = reduce(game, { type: 'move', direction });
  }
  await visitor.seesGame(game);
  await keyboard.press('t');
  await visitor.page.locator('[data-part=comparison]').waitFor();
  await keyboard.press('Shift+N');
  await visitor.button('Undo, 3 left').waitFor();
});

test('a swipe counts where the thumb rests, and vibration waits to be asked for', async () => {
  const visitor = await arrive({
    hand: 'touch',
    viewport: { width: 412, height: 915 },
    stored: storedGame(mine),
    prepare: (page) =>
      page.addInitScript(() => {
        navigator.vibrate = (): boolean => Boolean((document.body.dataset.buzzed = 'yes'));
      }),
  });
  const { page } = visitor;
  const note = (await page.locator('.footnote').boundingBox())!;
  let game = mine;
  async function swipeAround(y: number): Promise<void> {
    for (const [direction, across, down] of [
      ['left', -1, 0],
      ['up', 0, -1],
      ['right', 1, 0],
    ] as const) {
      await visitor.swipe(across, down, [206, y]);
      game = reduce(game, { type: 'move', direction });
    }
    await visitor.seesGame(game);
  }

  await swipeAround(880);
  expect(await page.locator('[data-buzzed]').count()).toBe(0);
  await visitor.press('Menu', 'Settings');
  await visitor.use(page.getByLabel('Vibration'));
  await visitor.use(page.getByLabel('Show time and moves'));
  await visitor.press('Close');
  await visitor.seesPanel(null);
  await swipeAround(note.y + note.height / 2);
  await page.locator('[data-buzzed]').waitFor();
  expect(await page.locator('[data-part=timer]:visible, [data-part=moves]').count()).toBe(0);
});

test('a gamepad plays once it has announced itself, but cannot restart the daily game', async () => {
  const visitor = await arrive({ time: NOON });
  async function hold(button: number): Promise<void> {
    await visitor.page.evaluate(async (held) => {
      for (const pressed of [-1, held]) {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === pressed }));
        Object.assign(navigator, {
          getGamepads: () => [{ index: 0, mapping: 'standard', buttons, axes: [] }],
        });
        dispatchEvent(new Event('gamepadconnected'));
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      }
    }, button);
  }
  const [START, DOWN] = [9, 13];
  await visitor.press('Mode: Classic', 'Daily game');
  await visitor.sees('Streak');
  const moves = visitor.page.locator('[data-part=moves]');
  await expect.poll(() => hold(DOWN).then(() => moves.textContent())).not.toBe('Moves 0');
  const board = await visitor.board();
  await hold(START);
  expect(await visitor.board()).toEqual(board);
});
