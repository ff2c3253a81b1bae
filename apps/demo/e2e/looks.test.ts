import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { dayAt, seedOf } from '../src/games/days.js';
import type { Settings } from '../src/ui/settings.js';
import { fixture } from '../test/fixture.js';
import { play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { violationsOn } from './axe.js';
import { storedGame, storedSettings } from './stored.js';

const SCREENS: readonly (readonly [fragment: string, ready: string, panel?: string])[] = [
  ['', '.hint'],
  ['daily', '.summary'],
  ['loaded', '.screen:has(.way-back) .summary'],
  [fixture('challenge-v1.txt'), '[data-cols="5"]'],
  [fixture('replay-v1.txt'), '.moments'],
  ['replay=1.cut', '.dead-end'],
  ['', '.menu', 'menu'],
  ['', '.mode-card', 'modes'],
  ['', '.swatches', 'settings'],
  ['', '.binding', 'keys'],
  ['', '.drop-zone', 'load'],
  ['', 'input.field', 'share'],
  ['', '.records .button', 'statistics'],
  ['', '.step', 'embed'],
  ['', '.example', 'help'],
  ['', '.game-card', 'games'],
];

const stored = {
  ...storedGame(play('mine', 120)),
  ...storedGame(play('loaded', Infinity), 'loaded'),
  ...storedGame(play(seedOf(dayAt(Date.now())), Infinity), 'daily'),
  '2048:statistics': fixture('statistics-v1.json'),
};

/** How many pixels the page, and an open dialog, are too wide by. */
function overflowOn(page: Page): Promise<number[]> {
  return page
    .locator('html, dialog[open]')
    .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth).filter(Boolean));
}

test.each([
  ['touch', { theme: 'light', language: 'en', directionButtons: true }],
  ['keyboard', { theme: 'dark', language: 'zh' }],
  ['keyboard', { theme: 'mint', language: 'en' }],
  ['touch', { theme: 'console', language: 'zh' }],
] as const)(
  'with %s and %o, every screen fits and passes axe',
  { timeout: 180_000 },
  async (hand, settings) => {
    const { page } = await arrive({ hand, stored: { ...stored, ...storedSettings(settings) } });

    for (const [fragment, ready, panel = null] of SCREENS) {
      await page.evaluate(
        ([url, name]) => {
          history.pushState({ panel: name, depth: name ? 2 : 0, save: '' }, '', url);
          dispatchEvent(new PopStateEvent('popstate'));
        },
        [`${SITE}#${fragment}`, panel],
      );
      await page.locator(ready).first().waitFor();
      if (panel === 'load') await page.locator('textarea').fill('2 4\n8 16');
      expect.soft(await violationsOn(page), ready).toEqual([]);
      expect.soft(await overflowOn(page), ready).toEqual([]);
    }
  },
);

const WINDOWS = [
  [360, 640],
  [320, 568],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1366, 650],
] as const;

test.each<Partial<Settings>>([
  {},
  { directionButtons: true },
  { mode: 'power-ups', undo: 'three' },
  { mode: 'sprint-1024' },
  { rows: 10, cols: 2 },
  { rows: 2, cols: 10 },
  { rows: 10, cols: 10, theme: 'console' },
  { rows: 5, cols: 4, language: 'zh', directionButtons: true },
])('with %o, the whole game fits every window', async (settings) => {
  const { page } = await arrive({ hand: 'touch', stored: storedSettings(settings) });
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    const size = (): Promise<number[]> =>
      page.locator('html').evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    await expect.poll(size).toEqual([width, height]);
  }
});

test('in every window the editor fits, and a review’s board is in view', async () => {
  const visitor = await arrive({ hand: 'touch', stored, url: `${SITE}#review` });
  const { page } = visitor;
  async function seesInEveryWindow(selector: string): Promise<void> {
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      const box = await page.locator(selector).evaluate((each) => {
        scrollTo(0, 0);
        const { right, bottom } = each.getBoundingClientRect();
        return { beyond: right > innerWidth, below: bottom > innerHeight };
      });
      expect.soft(box, `${width}×${height}`).toEqual({ beyond: false, below: false });
      expect.soft(await overflowOn(page), `${width}×${height}`).toEqual([]);
    }
  }

  await seesInEveryWindow('.review > [data-part=board]');
  await visitor.press('Menu', 'Practice', 'Edit board');
  await seesInEveryWindow('[data-part=editor] > [role=toolbar]');
});

test.each([false, true])(
  'on a small phone the board is 310 px or more (direction buttons: %s)',
  async (directionButtons) => {
    const { page } = await arrive({ hand: 'touch', stored: storedSettings({ directionButtons }) });
    const board = await page.locator('[data-part=board]').boundingBox();
    expect(board?.width).toBeGreaterThanOrEqual(310);
  },
);

test('at 360 px captions are legible, and under large text Autoplay keeps its speed', async () => {
  const visitor = await arrive({ hand: 'touch' });
  const { page } = visitor;
  const sizes = await page
    .locator('.g2048-caption, .caption')
    .evaluateAll((all) => all.map((caption) => parseFloat(getComputedStyle(caption).fontSize)));
  expect(Math.min(...sizes)).toBe(12);

  for (const fontSize of ['125%', '150%', '200%']) {
    await page.locator('html').evaluate((html, size) => (html.style.fontSize = size), fontSize);
    const autoplay = await visitor.button('Autoplay').boundingBox();
    const speed = await visitor.button('Autoplay speed 1×').boundingBox();
    expect(speed?.y).toBe(autoplay?.y);
    expect(await overflowOn(page)).toEqual([]);
  }
  // The page now has to scroll, so swipes beside the board are its own again.
  await page.locator('[data-part=swipe-area]').waitFor({ state: 'detached' });
});
