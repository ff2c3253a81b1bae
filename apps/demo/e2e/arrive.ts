import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { expect, inject, onTestFinished } from 'vitest';
import { Visitor } from './visitor.js';

export const HANDS = ['keyboard', 'touch'] as const;
export const SITE = inject('demo').url;

interface Arrival extends BrowserContextOptions {
  /** `keyboard` sits at a desktop, and `touch` holds a small phone. */
  hand?: (typeof HANDS)[number];
  url?: string;
  /** What is in storage before the first visit. */
  stored?: Record<string, string>;
  prepare?: (page: Page) => Promise<unknown>;
}

let browser: Promise<Browser> | undefined;

/** Opens the site. The test fails if the page throws, or asks for anything outside the site. */
export async function arrive({
  hand = 'keyboard',
  url = SITE,
  stored = {},
  prepare,
  ...options
}: Arrival = {}): Promise<Visitor> {
  const touch = hand === 'touch';
  browser ??= chromium.connect(inject('demo').browser);
  const context = await (
    await browser
  ).newContext({
    viewport: touch ? { width: 360, height: 640 } : { width: 1280, height: 720 },
    hasTouch: touch,
    isMobile: touch,
    locale: 'en-US',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const faults: string[] = [];
  const home = new URL('.', url).href;
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => request.url().startsWith(home) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  await context.addInitScript((entries) => {
    if (location.protocol === 'http:' && localStorage.length === 0)
      Object.assign(localStorage, entries);
  }, stored);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url);
  await page.locator('h1:not(.stand-in *)').waitFor();
  // On a busy machine the page may be in English at first.
  if (options.locale) await page.locator('html:not([lang=en])').waitFor();
  return new Visitor(page, touch);
}

/** Stops the page's clock so long after noon on 25 December 2026. Its timers still run. */
export function setTime(page: Page, ms = 0): Promise<void> {
  return page.clock.setFixedTime(Date.parse('2026-12-25T12:00Z') + ms);
}
