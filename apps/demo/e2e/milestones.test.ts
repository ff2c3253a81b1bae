import { expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { justBefore } from '../test/games.js';
import { arrive, NOON } from './arrive.js';
import { storedGame, storedSettings } from './stored.js';

const LARGE = { rows: 5, cols: 5 };

test('a first 512 is celebrated once, and timed against the best', async () => {
  const before = justBefore(512, 'frozen', LARGE);
  const splits = fixture('splits-v1.json')
    .replace('4x4', '5x5')
    .replace('"128":39000', '"512":100000');
  const visitor = await arrive({
    stored: {
      ...storedSettings(LARGE),
      ...storedGame(before, '5x5-classic'),
      '2048:splits': splits,
    },
    time: NOON,
  });
  const { page } = visitor;
  await visitor.sees('0:41 −0:11.0');
  await page.clock.setFixedTime(NOON + 1500);
  await visitor.playOn(before);
  await visitor.sees('512 in 0:01');
  expect(await page.locator('.confetti').count()).toBe(1);
  await visitor.sees('0:01 −1:38');
  await page.clock.setFixedTime(NOON + 3000);
  await visitor.press('Undo');
  await visitor.playOn(before);
  await (await visitor.openTab()).sees('0:01 −1:38');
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
