import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { expect, inject, onTestFinished } from 'vitest';
import { Visitor } from './visitor.js';

export const HANDS = ['keyboard', 'touch'] as const;
export const SITE = inject('demo').url;
export const NOON = Date.parse('2026-12-25T12:00Z');

const WINDOWS = { keyboard: { width: 1280, height: 720 }, touch: { width: 360, height: 640 } };

type Hand = (typeof HANDS)[number];

interface Arrival extends BrowserContextOptions {
  /** `keyboard` sits at a desktop, and `touch` holds a small phone. */
  hand?: Hand;
  url?: string;
  /** What is in storage before the first visit. */
  stored?: Record<string, string>;
  /** The page's clock stands at this time until the test sets another. Its timers still run. */
  time?: number | string;
  prepare?: (page: Page) => Promise<unknown>;
}

/** Each of Vitest's workers has a browser, and so a clipboard, of its own. It ends with the worker. */
let browser: Promise<Browser> | undefined;

/** Blank pages that earlier tests are done with. One loads the site in half the time of a new one. */
const sparePages = new Map<string, Page>();

async function newPage(hand: Hand, options: BrowserContextOptions): Promise<Page> {
  browser ??= chromium.launch(inject('demo').browser);
  const context = await (
    await browser
  ).newContext({
    viewport: WINDOWS[hand],
    hasTouch: hand === 'touch',
    isMobile: hand === 'touch',
    locale: 'en-US',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  return context.newPage();
}

/** Lists each error that a page throws, and each request outside the site, in any of its tabs. */
function watchFaults(page: Page, home: string): string[] {
  const faults: string[] = [];
  const context = page.context().removeAllListeners('weberror').removeAllListeners('request');
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => request.url().startsWith(home) || faults.push(request.url()));
  return faults;
}

/** Runs in the page, before the site's own scripts. */
function replaceStorage(entries: Record<string, string>): void {
  if (location.protocol !== 'http:') return;
  localStorage.clear();
  sessionStorage.clear();
  indexedDB.deleteDatabase('2048');
  Object.assign(localStorage, entries);
}

/** Opens the site. The test fails if the page throws, or asks for anything outside the site. */
export async function arrive({
  hand = 'keyboard',
  url = SITE,
  stored = {},
  time,
  prepare,
  ...options
}: Arrival = {}): Promise<Visitor> {
  // Neither `prepare` nor an option can be undone, so such a page serves one test only.
  const isPlain = !prepare && Object.keys(options).length === 0;
  const kind = `${hand}, ${time === undefined ? 'real' : 'set'} time`;
  const spare = isPlain ? sparePages.get(kind) : undefined;
  if (spare) sparePages.delete(kind);
  const page = spare ?? (await newPage(hand, options));

  const faults = watchFaults(page, new URL('.', url).href);
  onTestFinished(async ({ task }) => {
    const isClean = task.result?.state === 'pass' && page.context().pages().length === 1;
    if (isPlain && isClean && !sparePages.has(kind)) {
      await page.goto('about:blank');
      await page.setViewportSize(WINDOWS[hand]);
      sparePages.set(kind, page);
    } else await page.context().close();
    expect(faults).toEqual([]);
  });

  const storing = await page.addInitScript(replaceStorage, stored);
  if (time !== undefined) await page.clock.setFixedTime(time);
  await prepare?.(page);
  await page.goto(url);
  await storing.dispose();
  await page.locator('h1:not(.stand-in *)').waitFor();
  // On a busy machine the page may be in English at first.
  if (options.locale) await page.locator('html:not([lang=en])').waitFor();
  return new Visitor(page, hand === 'touch');
}
