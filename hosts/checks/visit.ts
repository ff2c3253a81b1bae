import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumOptions } from '../../scripts/chromium.js';

type OpenPage = (options?: BrowserContextOptions) => Promise<Page>;

const complaintsByPage = new WeakMap<Page, string[]>();

/** Takes what a page has complained of so far, for a test that expects some of it. */
export function complaintsOf(page: Page): string[] {
  return complaintsByPage.get(page)?.splice(0) ?? [];
}

/**
 * Runs Chromium for this file, and gives a function that opens a page in a new profile. A warning,
 * an uncaught error or a violation of the content policy on that page fails the test.
 */
export function withChromium(): OpenPage {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch(chromiumOptions());
  });
  afterAll(() => browser.close());

  return async (options) => {
    const page = await browser.newPage({ locale: 'en-US', ...options });
    const complaints: string[] = [];
    complaintsByPage.set(page, complaints);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) complaints.push(message.text());
    });
    await page.addInitScript(() => {
      addEventListener('securitypolicyviolation', (event) => {
        console.error(`Violated ${event.effectiveDirective} with ${event.blockedURI}`);
      });
    });
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    return page;
  };
}

/** Waits until React has taken over the board, and has drawn what follows from that. */
export async function whenLive(page: Page): Promise<void> {
  await page.locator('[data-part="board"]').evaluate(async (board) => {
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    // React shows no other sign of having hydrated an element. <game-2048> is live from the start.
    const isLive = (): boolean =>
      board.getRootNode() !== document ||
      Object.keys(board).some((key) => key.startsWith('__reactProps'));
    while (!isLive()) await frame();
    await frame();
    await frame();
  });
}

export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await whenLive(page);
}
