import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { dayAt, seedOf } from '../src/games/days.js';
import type { Settings } from '../src/ui/settings.js';
import { fixture } from '../test/fixture.js';
import { play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { LOOK_RULES, violationsOn } from './axe.js';
import { lostGame, twiceTurned } from './endgame.js';
import { storedGame, storedSettings } from './stored.js';

const SCREENS: readonly (readonly [fragment: string, ready: string, panel?: string])[] = [
  ['', '.hint'],
  ['daily', '.summary'],
  ['loaded', '.screen:has(.way-back) .summary'],
  [fixture('challenge-v1.txt'), '[data-cols="5"]'],
  [fixture('replay-v1.txt'), '.moments'],
  ['learn', '.contents'],
  ['learn/corner', '.exercise'],
  ['replay=1.cut', '.dead-end'],
  ['puzzles', '.exercise'],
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
  ...storedGame(play('mine', 40)),
  ...storedGame(twiceTurned, 'loaded'),
  ...storedGame(lostGame(seedOf(dayAt(Date.now()))), 'daily'),
  '2048:statistics': fixture('statistics-v1.json'),
};

/** Goes straight to a screen or a panel, by no control and in any language. */
function show(page: Page, fragment: string, panel: string | null = null): Promise<void> {
  return page.evaluate(
    ([url, name]) => {
      history.pushState({ panel: name, depth: name ? 2 : 0, save: '' }, '', url);
      dispatchEvent(new PopStateEvent('popstate'));
    },
    [`${SITE}#${fragment}`, panel],
  );
}

/** How many pixels the page, and an open dialog, are too wide by. */
function overflowOn(page: Page): Promise<number[]> {
  return page
    .locator('html, dialog[open]')
    .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth).filter(Boolean));
}

// The first two have both layouts and both languages, so the others bring no new markup.
test.each([
  ['touch', { theme: 'light', language: 'en', directionButtons: true }, undefined],
  ['keyboard', { theme: 'dark', language: 'zh' }, undefined],
  ['keyboard', { theme: 'mint', language: 'en' }, LOOK_RULES],
  ['touch', { theme: 'console', language: 'zh' }, LOOK_RULES],
] as const)(
  'with %s and %o, every screen fits and passes axe',
  { timeout: 180_000 },
  async (hand, settings, rules) => {
    const { page } = await arrive({ hand, stored: { ...stored, ...storedSettings(settings) } });

    for (const [fragment, ready, panel] of SCREENS) {
      await show(page, fragment, panel);
      await page.locator(ready).first().waitFor();
      if (panel === 'load') await page.locator('textarea').fill('2 4\n8 16');
      expect.soft(await violationsOn(page, rules), ready).toEqual([]);
      expect.soft(await overflowOn(page), ready).toEqual([]);
    }
  },
);

test('in Arabic, the arrow of Help’s example points left, as its tiles slide', async () => {
  const { page } = await arrive({ locale: 'ar' });
  await show(page, '', 'help');
  const arrow = page.locator('.example [href="#icon-arrow"]');
  // It is drawn pointing up, so its tip lies toward (0, -1).
  const tip = await arrow.evaluate((use: SVGUseElement) => {
    const { x, y } = new DOMPoint(0, -1, 0, 0).matrixTransform(use.getScreenCTM() ?? undefined);
    return Math.atan2(y, x);
  });
  expect(Math.abs(tip)).toBeCloseTo(Math.PI);
});

type Windows = readonly (readonly [width: number, height: number])[];

/** Here the last controls may need scrolling to. */
const TINY: Windows = [
  [240, 320],
  [360, 330],
];
const SMALL: Windows = [
  [320, 568],
  [640, 300],
];
const WINDOWS: Windows = [...SMALL, [360, 640], [844, 390], [768, 1024], [1366, 650]];

/** The windows that cut the element off, or that the page is too wide for. */
async function misfitsIn(windows: Windows, page: Page, selector: string): Promise<string[]> {
  const misfits: string[] = [];
  for (const [width, height] of windows) {
    await page.setViewportSize({ width, height });
    const { left, top, right, bottom } = await page.locator(selector).evaluate((each): DOMRect => {
      scrollTo(0, 0);
      return each.getBoundingClientRect().toJSON();
    });
    const where = `${selector} at ${width}×${height}`;
    const cutOff = Math.max(-left, -top, right - width, bottom - height);
    if (cutOff > 0) misfits.push(`${where} is cut off by ${cutOff} px`);
    for (const over of await overflowOn(page)) misfits.push(`${where}: ${over} px too wide`);
  }
  return misfits;
}

test.each<Partial<Settings>>([
  {},
  { language: 'ru' },
  { language: 'ru', mode: 'power-ups', undo: 'three', directionButtons: true },
  { language: 'ru', mode: 'time-attack' },
  { language: 'ru', mode: 'sprint-1024' },
  { rows: 10, cols: 2 },
  { rows: 2, cols: 10 },
  { rows: 10, cols: 10, theme: 'console' },
  { rows: 5, cols: 4, language: 'zh', directionButtons: true },
])('with %o, the whole game fits, or in a tiny window its board', async (settings) => {
  const { page } = await arrive({ hand: 'touch', stored: storedSettings(settings) });
  await page.locator(`html[lang|=${settings.language ?? 'en'}]`).waitFor();
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    const size = (): Promise<number[]> =>
      page.locator('html').evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    await expect.poll(size).toEqual([width, height]);
  }
  expect(await misfitsIn(TINY, page, '[data-part=board]')).toEqual([]);
});

test('in Russian, every other board is in view in small windows, and large on a tablet', async () => {
  const { page } = await arrive({
    hand: 'touch',
    stored: { ...stored, ...storedSettings({ language: 'ru' }) },
  });
  await page.locator('html[lang=ru]').waitFor();
  for (const [fragment, screen] of [
    ['loaded', '.screen:has(.way-back):has(.summary)'],
    ['daily', '.screen:has(.mode):has(.summary)'],
    ['review', '.screen:has(.moments)'],
    ['learn/corner', '.exercise'],
    ['practice', '.screen:has(.goal)'],
    ['puzzles', '.exercise'],
    ['', '.screen:has(.hint)'],
  ] as const) {
    await show(page, fragment);
    const board = `${screen} > [data-part=board]`;
    const windows: Windows = [...TINY, ...SMALL, [1366, 650], [1024, 1366]];
    expect(await misfitsIn(windows, page, board)).toEqual([]);
    expect.soft((await page.locator(board).boundingBox())?.width, fragment).toBeGreaterThan(700);
  }
});

test('the editor’s tiles are in view in every window that has room for them', async () => {
  const visitor = await arrive({ hand: 'touch', stored, url: `${SITE}#practice` });
  await visitor.press('Edit board');
  expect(await misfitsIn(TINY, visitor.page, '[data-part=editor] [data-part=board]')).toEqual([]);
  expect(await misfitsIn(WINDOWS, visitor.page, '[data-part=editor] > [role=toolbar]')).toEqual([]);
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

  await visitor.press('Hint');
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
