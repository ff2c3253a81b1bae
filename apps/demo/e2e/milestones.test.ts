import { expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { justBefore, play } from '../test/games.js';
import { arrive, NOON } from './arrive.js';
import { storedGame, storedSettings } from './stored.js';

const LARGE = { rows: 5, cols: 5 };

test('a first 512 is celebrated, and only a timed game has splits', async () => {
  const before = justBefore(512, 'frozen', LARGE);
  const splits = fixture('splits-v1.json').replace('4x4', '5x5');
  const visitor = await arrive({
    stored: {
      ...storedSettings(LARGE),
      ...storedGame(before, '5x5-classic'),
      '2048:splits': splits,
    },
  });
  await visitor.playOn(before);
  await visitor.sees(/(Your first|You made) 512!/);
  await visitor.page.locator('.confetti').waitFor({ state: 'attached' });
  await visitor.press('New game');
  await visitor.page.locator('.margin .records').waitFor();
  expect(await visitor.page.locator('.splits').count()).toBe(0);
});

test('a sprint times each milestone against the best, once it has a time to show', async () => {
  const before = justBefore(32, 'frozen', { target: 512 });
  let game = play('frozen', 0, { target: 512 });
  const slot = '4x4-classic+sprint-512';
  const stored = { ...storedSettings({ mode: 'sprint-512' }), ...storedGame(game, slot) };
  const visitor = await arrive({ stored, time: NOON });
  const { page } = visitor;
  await page.locator('.margin-start').waitFor({ state: 'attached' });
  expect(await page.locator('table').count()).toBe(0);
  while (game.length < before.length) game = await visitor.playOn(game);
  expect(await page.locator('.splits').count()).toBe(0);
  await page.clock.setFixedTime(NOON + 41_000);
  await visitor.playOn(before);
  const row = page.locator('.splits tr', { hasText: '32' }).locator('td');
  await expect.poll(() => row.allTextContents()).toEqual(['0:41', '–']);
  await visitor.press('New game');
  await expect.poll(() => row.allTextContents()).toEqual(['–', '0:41']);
});

test('the target that is named is the true one', async () => {
  const small = { rows: 2, cols: 2 };
  const before = justBefore(2048, 'win', { rows: 6, cols: 6 });
  const stored = { ...storedSettings({ rows: 3, cols: 3 }), ...storedGame(before, '6x6-classic') };
  const visitor = await arrive({ stored });
  await visitor.sees('reach 512');
  await visitor.press('Menu', 'How to play');
  await visitor.sees('Reach 512');

  async function openWith(settings: Parameters<typeof storedSettings>[0]): Promise<void> {
    await visitor.page.evaluate((entries) => {
      Object.assign(localStorage, entries);
      sessionStorage.clear();
      history.replaceState(null, '');
    }, storedSettings(settings));
    await visitor.page.reload();
  }
  await openWith({ ...small, mode: 'sprint-512' });
  await visitor.sees('no room for a tile above 32');
  await openWith({ rows: 6, cols: 6 });
  await visitor.playOn(before);
  await visitor.press('Keep playing');
  await visitor.sees('Now reach 4096');
});
