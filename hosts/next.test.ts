import { createGame, serializeGame } from '@2048/core';
import type { Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { expectNoLayoutShift } from './checks/layout.js';
import { drawnBoard, expectDrawn, expectToPlay, KEYS } from './checks/play.js';
import { expectInServerHtml } from './checks/server-html.js';
import { expectThemesToHold } from './checks/themes.js';
import { visit, withChromium } from './checks/visit.js';
import { expectWorkerToHint } from './checks/worker.js';
import { MODES, serve } from './setup/servers.js';

const openPage = withChromium();

const puzzle = createGame({
  seed: 'puzzle',
  score: 18_432,
  board: [
    [1024, 512, 256, 128],
    [8, 16, 32, 64],
    [4, 4, 0, 0],
    [2, 0, 0, 0],
  ],
});

const challenge = createGame({ seed: 'oolong' });

async function countTiles(page: Page): Promise<number> {
  return (await drawnBoard(page)).flat().filter(Boolean).length;
}

/** Plays a game whose seed is unknown, until it has a score. */
async function playBlind(page: Page): Promise<void> {
  await page.focus('[data-part="board"]');
  for (let round = 0; round < 4; round++) {
    for (const key of Object.values(KEYS)) await page.keyboard.press(key);
  }
  expect(await page.textContent('[data-part="score"]')).toMatch(/[1-9]/);
}

// Only React's development build warns of every difference from the server's HTML.
describe.for(MODES)('the Next example in %s', (mode) => {
  const url = serve('next', mode);

  test('hydrates with no seed, and again with that game stored', async () => {
    const page = await openPage();
    await visit(page, url('/'));
    await expect.poll(() => countTiles(page)).toBe(2);
    await playBlind(page);

    const cells = page.getByRole('cell');
    const played = await cells.allTextContents();
    expect(played).toHaveLength(16);
    await visit(page, url('/'));
    await expect.poll(() => cells.allTextContents()).toEqual(played);
  });

  test('hydrates with a seed, and again with that game stored', async () => {
    const page = await openPage();
    await visit(page, url('/challenge'));
    const played = await expectToPlay(page, challenge);
    await visit(page, url('/challenge'));
    await expectToPlay(page, played);
  });

  test('hydrates with a game from the server, in a German browser', async () => {
    const page = await openPage({ locale: 'de-DE' });
    await visit(page, url('/puzzle'));
    await expect.poll(() => page.textContent('[data-part="score"]')).toContain('18.432');
    await expectToPlay(page, puzzle);
  });

  // Next hides the page that was left, and runs its effects again on the way back.
  test('plays on after a link to another page and back', async () => {
    const page = await openPage();
    await visit(page, url('/puzzle'));
    const played = await expectToPlay(page, puzzle);
    await page.getByRole('link', { name: 'Challenge' }).click();
    await expectToPlay(page, challenge);
    await page.goBack();
    await expectToPlay(page, played);
  });

  test('the themes survive its CSS pipeline', async () => {
    const page = await openPage();
    await visit(page, url('/puzzle'));
    await expectThemesToHold(page);
  });

  test('the coach answers from a worker', async () => {
    await expectWorkerToHint(await openPage(), url('/coach'));
  });

  // next-prize.test.ts plays it. This is for the warnings that Next gives only in development.
  test('the prize game opens from its lobby, and leads back', async () => {
    const page = await openPage();
    await page.goto(url('/prize'));
    await page.getByRole('button', { name: 'Sign in as player-1' }).click();
    await page.getByRole('link', { name: 'Play' }).click();
    await page.getByRole('timer').waitFor();
    await expect.poll(() => page.locator('[data-part="tile"] img').count()).toBe(2);
    await page.getByRole('link', { name: 'Prize' }).click();
    await page.getByRole('button', { name: 'Sign out' }).waitFor();
  });

  if (mode !== 'production') return;

  test('the HTML holds the tiles of a seed or a game, with no inline style', async () => {
    await expectInServerHtml(await openPage(), url('/challenge'), challenge);
    await expectInServerHtml(await openPage(), url('/puzzle'), puzzle);
  });

  test('Try again deals the same challenge, and a reload keeps it', async () => {
    const page = await openPage();
    await visit(page, url('/challenge'));
    await expectToPlay(page, challenge, Infinity);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectDrawn(page, challenge);
    await visit(page, url('/challenge'));
    await expectToPlay(page, challenge);
    await page.getByRole('button', { name: 'New game' }).click();
    await expectToPlay(page, challenge);
  });

  test('Try again sets up the same puzzle', async () => {
    const page = await openPage();
    await visit(page, url('/puzzle'));
    await expectToPlay(page, puzzle, Infinity);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectDrawn(page, puzzle);
    expect(await page.textContent('[data-part="score"]')).toContain('18,432');
  });

  test.for([
    ['no seed', '/', 1280],
    ['a seed', '/challenge', 360],
  ] as const)('nothing shifts with %s, nor with that game stored', async ([, path, width]) => {
    const page = await openPage({ viewport: { width, height: 900 } });
    await expectNoLayoutShift(page, url(path));
    // The second game puts the first aside, and so comes back with one more button.
    await playBlind(page);
    await page.getByRole('button', { name: 'New game' }).click();
    await playBlind(page);
    await expectNoLayoutShift(page, url(path));
  });

  test('nothing shifts with a long score, from the server or stored', async () => {
    const page = await openPage({ locale: 'fr-FR' });
    await expectNoLayoutShift(page, url('/puzzle'));
    await page.evaluate((save) => localStorage.setItem('tea-break', save), serializeGame(puzzle));
    await expectNoLayoutShift(page, url('/'));
    await expectDrawn(page, puzzle);
  });
});
