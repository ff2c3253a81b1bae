// Opens a built Storybook from a sub-path, and checks what the stories' own tests cannot see: the
// manual's pages, the prop tables, the controls, the toolbar, and each play function in React's
// production build.
// Usage: check-build.ts <folder>
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, type FrameLocator, type Page } from 'playwright';
import type { StoryIndex } from 'storybook/internal/types';
import { preview } from 'vite';
import { chromiumOptions } from '../scripts/chromium.js';
import { CHANNEL, tryControls } from './check-controls.js';

/** Storybook waits after each render, so that several tabs take no longer than one. */
const TABS = 4;
const PROP_TABLES = {
  game2048: ['store', 'seed', 'rules', 'storageKey', 'theme', 'labels', 'renderTile', 'onWin'],
  gameroot: ['store', 'seed', 'keyboard', 'onMove'],
  boardview: ['state', 'onMove', 'theme'],
  hintbutton: ['coach'],
  autoplaybutton: ['coach', 'speed'],
};

const folder = resolve(process.argv[2] ?? 'apps/demo/dist/storybook');
const { entries }: StoryIndex = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));
const pages = Object.values(entries).filter(({ type }) => type === 'docs');
const stories = Object.values(entries).filter(({ type }) => type === 'story');

/** Goes to a page as a link in the manual does, without loading Storybook again. */
async function open(page: Page, id: string): Promise<FrameLocator> {
  await page.evaluate(`${CHANNEL}.emit('navigateUrl', '?path=/docs/${id}')`);
  await page.waitForFunction(`${CHANNEL}.last('docsRendered')?.[0] === '${id}'`);
  const docs = page.frameLocator('#storybook-preview-iframe');
  await docs.locator('#storybook-docs h1').waitFor();
  return docs;
}

async function checkPages(page: Page): Promise<void> {
  const targets = new Set(Object.keys(entries));
  const links: [from: string, to: string][] = [];
  for (const { id } of pages) {
    const docs = await open(page, id);
    for (const story of await docs.locator('.sb-story').all()) {
      await story.locator('[data-part=tile]').first().waitFor();
    }
    const { ids, hrefs } = await docs.locator('#storybook-docs').evaluate((body) => ({
      ids: [...body.querySelectorAll('[id]')].map((element) => element.id),
      hrefs: [...body.querySelectorAll('a:not([target=_blank], .toc-link, [aria-hidden])')].map(
        (anchor) => anchor.getAttribute('href') ?? '',
      ),
    }));
    for (const anchor of ids) targets.add(`${id}#${anchor}`);
    for (const href of hrefs) {
      links.push([id, href.startsWith('#') ? id + href : href.replace(/.*path=\/\w+\//, '')]);
    }
  }
  assert(links.some(([, to]) => to === 'manual-saves--docs'));
  const dead = links.filter(([, to]) => !targets.has(to));
  assert.equal(dead.length, 0, `These links lead nowhere:\n${dead.join('\n')}`);
}

/** Waits until a story has been drawn and played. Storybook logs a failed play function as an error. */
async function whenPlayed(page: Page, id: string): Promise<void> {
  await page.waitForFunction(`${CHANNEL}.last('storyFinished')?.[0].storyId === '${id}'`);
  assert.equal(await page.evaluate(`${CHANNEL}.last('storyFinished')[0].status`), 'success', id);
}

/**
 * Plays every story and tries its controls, in the bare preview, since Storybook's own interface takes
 * longer to redraw than most stories do to play. axe is off: the stories' own tests run it.
 */
async function checkStories(home: Page): Promise<void> {
  const waiting = stories.map(({ id }) => id);
  const failures: string[] = [];

  async function work(): Promise<void> {
    const page = await home.context().newPage();
    for (let id = waiting.shift(); id; id = waiting.shift()) {
      const address = new URL(`iframe.html?id=${id}&globals=a11y.manual:!true`, home.url());
      if (page.url() === 'about:blank') await page.goto(address.href);
      else
        await page.evaluate(
          `${CHANNEL}.emit('setCurrentStory', { storyId: '${id}', viewMode: 'story' })`,
        );
      await whenPlayed(page, id);
      await tryControls(page, id).catch((error: unknown) => failures.push(String(error)));
    }
  }

  await Promise.all(Array.from({ length: TABS }, work));
  assert.equal(failures.length, 0, failures.join('\n'));
}

async function checkPropTables(page: Page): Promise<void> {
  for (const [component, props] of Object.entries(PROP_TABLES)) {
    const docs = await open(page, `components-${component}--docs`);
    for (const prop of props) {
      const name = docs.locator('td:first-child', { hasText: new RegExp(`^${prop}\\*?$`) });
      const description = docs.locator('#storybook-docs tr', { has: name }).locator('td').nth(1);
      // Only a doc comment ends a sentence: the type beside it does not.
      assert.match(await description.innerText(), /\.\s/, `${component} describes ${prop}`);
    }
  }
}

async function checkSwitches(page: Page): Promise<void> {
  const docs = await open(page, 'components-game2048--docs');
  await docs.locator('select[id$=rules]').selectOption('4×6');
  await docs.locator('[data-cols="6"]').waitFor();
  await open(page, 'manual-getting-started--docs');
  assert.equal(await docs.locator('[data-part=board]').getAttribute('data-cols'), '4');

  await open(page, 'recipes-own-layout--docs');
  for (const [name, choice, effect] of [
    [/^Theme /, 'mint', '[data-theme=mint]'],
    [/^Language /, '中文（中国）', '[data-theme=mint][lang=zh-CN]'],
  ] as const) {
    await page.getByRole('button', { name }).click();
    await page.getByRole('option', { name: choice }).click();
    await docs.locator(effect).waitFor();
  }
}

async function checkCoach(page: Page): Promise<void> {
  const docs = await open(page, 'components-hintbutton--docs');
  const worker = page.waitForEvent('worker');
  await docs.getByRole('button', { name: 'Hint', exact: true }).first().click();
  await worker;
  await docs.locator('[data-hint]').waitFor();
}

const server = await preview({
  configFile: false,
  appType: 'mpa',
  base: '/any/sub-path/',
  build: { outDir: folder },
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await chromium.launch(chromiumOptions());

try {
  const [home = ''] = server.resolvedUrls?.local ?? [];
  const context = await browser.newContext({ viewport: { width: 1360, height: 900 } });
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  await context.route(
    ({ href }) => !href.startsWith(home),
    async (route) => {
      faults.push(`Asked for ${route.request().url()}`);
      await route.abort();
    },
  );

  const page = await context.newPage();
  await page.goto(home);
  await page.frameLocator('#storybook-preview-iframe').locator('#storybook-docs h1').waitFor();
  for (const check of [checkPages, checkPropTables, checkCoach, checkSwitches, checkStories]) {
    await check(page).catch((error: unknown) => faults.push(`${check.name}: ${String(error)}`));
  }
  assert.equal(faults.length, 0, faults.join('\n'));
  console.log(`${pages.length} pages open and ${stories.length} stories play, with their controls`);
} finally {
  await browser.close();
  await server.close();
}
