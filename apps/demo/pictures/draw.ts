// Draws the icons, the social card and the README's picture from the built site.
// Usage: npm run pictures --prefix apps/demo
import { createGame, reduce, serializeGame, toBoard, type Game } from '@2048/core';
import { rankMoves } from '@2048/solver';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright';
import { chromiumOptions } from '../../../scripts/chromium.js';
import { buildSite } from '../e2e/build.js';
import { serve } from '../e2e/server.js';

const PUBLIC = join(import.meta.dirname, '../public');
const README_PICTURE = join(import.meta.dirname, '../../../docs/screenshot.png');

function variety({ state }: Game): number {
  return new Set(state.cells.map((tile) => tile?.value)).size;
}

/** The most colourful position, with some room left, in a game that the solver plays. */
function midGame(): Game {
  let game = createGame({ seed: 'picture' });
  let best = game;
  while (game.status === 'playing') {
    const room = game.state.cells.filter((tile) => !tile).length;
    if (room >= 3 && variety(game) > variety(best)) best = game;
    const [move] = rankMoves(toBoard(game.state), { depth: 2 });
    game = reduce(game, { type: 'move', direction: move?.direction ?? 'up' });
  }
  return best;
}

/** The same game, lost by taking the solver's last choice each time. The coach has much to say of it. */
function thrownAway(start: Game): Game {
  let game = start;
  while (game.status === 'playing') {
    const move = rankMoves(toBoard(game.state), { depth: 2 }).at(-1);
    game = reduce(game, { type: 'move', direction: move?.direction ?? 'up' });
  }
  return game;
}

/** The game as the site stores it, with the time that a steady player would have taken. */
function stored(game: Game): Record<string, string> {
  const key = '2048:game:4x4-classic';
  const time = { id: 1, seed: game.seed, ms: game.length * 700 };
  return { [key]: serializeGame(game), [`${key}:times:v1`]: JSON.stringify([time]) };
}

interface Scene extends BrowserContextOptions {
  game: Game;
  url: string;
  /** What is on show once the screen is complete. */
  ready: string;
}

async function photograph(
  browser: Browser,
  { game, url, ready, ...options }: Scene,
): Promise<string> {
  const page = await browser.newPage({
    deviceScaleFactor: 2,
    locale: 'en',
    reducedMotion: 'reduce',
    ...options,
  });
  await page.addInitScript((entries) => Object.assign(localStorage, entries), stored(game));
  await page.goto(url);
  await page.locator(ready).first().waitFor({ timeout: 120_000 });
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  // These go on below the window's edge, which would cut through them.
  const style = '.moments, .accuracy { visibility: hidden }';
  const png = await page.screenshot({ animations: 'disabled', style });
  return `data:image/png;base64,${png.toString('base64')}`;
}

async function compose(
  browser: Browser,
  path: string,
  width: number,
  height: number,
  body: string,
): Promise<void> {
  const page = await browser.newPage({ viewport: { width, height } });
  const look = 'margin:0;height:100vh;display:flex;align-items:center;justify-content:space-around';
  await page.setContent(`<body style="${look};background:#faf6ef;font-family:system-ui">${body}`);
  await page.screenshot({ path });
}

const folder = buildSite();
const site = await serve(folder, '/');
const browser = await chromium.launch(chromiumOptions());
const played = midGame();
const game = await photograph(browser, {
  game: played,
  url: site.url,
  ready: '[data-part=tile]',
  viewport: { width: 440, height: 690 },
  colorScheme: 'light',
});
const review = await photograph(browser, {
  game: thrownAway(played),
  url: `${site.url}#review`,
  // The chances of the other moves come last.
  ready: '.worth:not([data-standing]) b:not(:empty)',
  viewport: { width: 1000, height: 690 },
  colorScheme: 'dark',
});

const pane = (picture: string, share: number, ground: string): string =>
  `<div style="flex:${share};height:100%;box-sizing:border-box;padding:2.4vw 1.5vw 1.6vw;background:url(${picture}) center/contain no-repeat content-box,${ground}"></div>`;
const pair = pane(game, 1, '#faf6ef') + pane(review, 2.25, '#1b1815');
await compose(browser, README_PICTURE, 1680, 820, pair);
await compose(browser, join(PUBLIC, 'social-card.png'), 1200, 630, pair);

// The mark stays inside the circle that a launcher may crop an icon to.
const mark = `<div style="width:58vw">${readFileSync(join(PUBLIC, 'icon.svg'), 'utf8')}</div>`;
for (const side of [192, 512])
  await compose(browser, join(PUBLIC, `icon-${side}.png`), side, side, mark);

await browser.close();
site.close();
rmSync(folder, { recursive: true });
