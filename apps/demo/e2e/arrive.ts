import type { BrowserContextOptions, Page } from 'playwright';
import { expect, inject, onTestFinished } from 'vitest';
import { handOn, newPage, takePage, type Hand } from './pages.js';
import { Visitor } from './visitor.js';

export const HANDS = ['keyboard', 'touch'] as const;
export const SITE = inject('demo').url;
export const NOON = Date.parse('2026-12-25T12:00Z');

interface Arrival extends BrowserContextOptions {
  /** `keyboard` sits at a desktop, and `touch` holds a small phone. */
  hand?: Hand;
  url?: string;
  /** What is in storage before the first visit. */
  stored?: Record<string, string>;
  /** The page's clock stands at this time until the test sets another. Its timers still run. */
  time?: number | string;
  /** Runs before the visit. Unless it gives what undoes it, as a route does, the page serves no later test. */
  prepare?: (page: Page) => Promise<unknown>;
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

function isUndoable(done: unknown): done is { dispose(): unknown } {
  return done instanceof Object && 'dispose' in done;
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
  const kind = { hand, hasSetClock: time !== undefined };
  const isPlain = Object.keys(options).length === 0;
  const page = await (isPlain ? takePage(kind) : newPage(hand, options));

  const faults = watchFaults(page, new URL('.', url).href);
  let prepared: unknown;
  onTestFinished(async ({ task }) => {
    if (isPlain && (!prepare || isUndoable(prepared)) && task.result?.state === 'pass') {
      if (isUndoable(prepared)) await prepared.dispose();
      await handOn(page, kind);
    } else await page.context().close();
    expect(faults).toEqual([]);
  });

  const storing = await page.addInitScript(replaceStorage, stored);
  if (time !== undefined) await page.clock.setFixedTime(time);
  prepared = await prepare?.(page);
  await page.goto(url);
  await storing.dispose();
  await page.locator('h1:not(.stand-in *)').waitFor();
  // On a busy machine the page may be in English at first.
  if (options.locale) await page.locator('html:not([lang=en])').waitFor();
  return new Visitor(page, hand === 'touch');
}
