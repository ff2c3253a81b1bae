import { serializeGame } from '@2048/core';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, inject, onTestFinished, test } from 'vitest';
import { nextMove, play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { serve, type Site } from './server.js';
import { storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

const game = play('mine', 40);
const [direction, moved] = nextMove(game);

/** Visits a copy of the site that the test may change or shut down, once it is kept for offline use. */
async function visitCopy(base: string): Promise<{ visitor: Visitor; site: Site; folder: string }> {
  const folder = mkdtempSync(join(tmpdir(), '2048-copy-'));
  cpSync(inject('demo').folder, folder, { recursive: true });
  const site = await serve(folder, base);
  onTestFinished(() => {
    site.close();
    rmSync(folder, { recursive: true });
  });
  const visitor = await arrive({
    url: site.url,
    stored: storedGame(game),
    serviceWorkers: 'allow',
  });
  await visitor.page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === 'activated',
  );
  return { visitor, site, folder };
}

test.each(['/', '/deep/down/'])(
  'at %s it works offline after one visit, hints included',
  async (base) => {
    const { visitor, site } = await visitCopy(base);
    site.close();
    await visitor.page.goto(`${site.url}?from=chat`);
    await visitor.move(direction);
    await visitor.seesGame(moved);

    const worker = visitor.page.waitForEvent('worker');
    await visitor.press('Hint');
    await visitor.page.locator('[data-hint]').waitFor();
    // The coach ends a worker that fails to load.
    expect(await (await worker).evaluate(() => location.href)).toContain('/assets/worker');
    await visitor.press('Menu', 'Settings', 'Close', /^Mode/, 'Daily game');
    await visitor.sees('Streak');
  },
);

test('every panel and screen opens offline after one visit', async () => {
  const { visitor, site } = await visitCopy('/2048/');
  site.close();
  await visitor.page.reload();
  async function open(button: string | RegExp, title: string | null): Promise<void> {
    await visitor.button(button).press('Enter');
    await visitor.seesPanel(title);
  }

  await open(/^Mode/, 'Modes');
  await open('Close', null);
  await open('Menu', 'Menu');
  for (const name of ['Settings', 'Statistics', 'My games', 'Share', 'Embed', 'How to play']) {
    await open(name, name);
    if (name !== 'How to play') await open('Back', 'Menu');
  }
  await open('Change keys', 'Keys');
  await open('Close', null);
  await open('Menu', 'Menu');
  await open('My games', 'My games');
  await open('Load a game', 'Load a game');
  await visitor.page.locator('textarea').fill(serializeGame(game));
  await open('Review', null);
  await visitor.page.locator('.figure', { hasText: /Accuracy \d/ }).waitFor();
  await open('Menu', 'Menu');
  await open('Practice', null);
  await open('Edit board', null);
  await visitor.sees('Paste');
});

test('Practice and Progress work offline after one visit', async () => {
  const visitor = await arrive({ stored: storedGame(play('left', 30)), serviceWorkers: 'allow' });
  const { page } = visitor;
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.context().setOffline(true);
  await page.goto(`${SITE}?again#practice`);
  await visitor.sees('First try');
  await visitor.move('left', 'down');
  await visitor.press('Try again');
  await page.reload();
  await visitor.sees('Reached in 1 of 1 try');

  await visitor.press('My game', 'New game', 'Menu', 'Statistics');
  await visitor.sees('Review a game to see your accuracy');
  await visitor.press('Review');
  await page.locator('.figure', { hasText: /Accuracy \d/ }).waitFor();
  await page.goBack();
  await page.locator('dialog .accuracy-over-time').waitFor();
});

test('an update is offered, reloads only the tab that takes it, and the service worker leaves Storybook alone', async () => {
  const { visitor, site, folder } = await visitCopy('/2048/');
  const { page } = visitor;
  const before = await page.evaluate(() => performance.timeOrigin);
  appendFileSync(join(folder, 'sw.js'), '\n// A later release.');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await visitor.button('Update to the new version').waitFor();

  const other = await visitor.openTab();
  await Promise.all([other.page.waitForEvent('load'), other.press('Update to the new version')]);
  await other.sees('Use the arrow keys');
  await visitor.move(direction);
  await visitor.seesGame(moved);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(before);

  mkdirSync(join(folder, 'storybook'));
  writeFileSync(join(folder, 'storybook/index.html'), '<h1>Stories</h1>');
  const response = await visitor.page.goto(`${site.url}storybook/`);
  expect([response?.fromServiceWorker(), await response?.text()]).toEqual([
    false,
    '<h1>Stories</h1>',
  ]);
});

test('it has a manifest, icons and a social card, all within the site', async () => {
  const { page } = await arrive();
  const manifest: { start_url: string; icons: { src: string }[] } = await (
    await fetch(`${SITE}manifest.webmanifest`)
  ).json();
  expect(manifest).toMatchObject({
    name: '2048',
    display: 'standalone',
    start_url: './',
    scope: './',
  });
  expect(await page.locator('[property="og:image"]').getAttribute('content')).toBe(
    'https://example.com/2048/social-card.png',
  );

  const links = await page
    .locator('link')
    .evaluateAll((all: HTMLLinkElement[]) => all.map(({ href }) => href));
  for (const address of [...links, ...manifest.icons.map(({ src }) => src), 'social-card.png']) {
    expect([address, (await fetch(new URL(address, SITE))).status]).toEqual([address, 200]);
  }
});

/** The gzipped size of the scripts that are fetched until a move is in the archive, or with no archive. */
async function scriptSize(allowed: RegExp, sign: string): Promise<number> {
  const scripts: Promise<Buffer>[] = [];
  const visitor = await arrive({
    prepare: async (page) => {
      await page.route('**/*.js', (route) =>
        allowed.test(route.request().url()) ? route.continue() : route.abort(),
      );
      page.on('response', (response) => {
        if (response.url().endsWith('.js')) scripts.push(response.body());
      });
    },
  });
  await visitor.move('left', 'right');
  await visitor.sees(/Moves\s*[12]$/);
  await visitor.sees(sign);
  return (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
}

test('the first screen plays with 109 kB of gzipped script, and the archive comes after it', async () => {
  expect(await scriptSize(/index-/, 'are not being saved')).toBeLessThanOrEqual(109_000);
  expect(await scriptSize(/./, 'Records')).toBeLessThanOrEqual(118_000);
});
