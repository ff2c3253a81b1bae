// A page that has loaded the site before does so in a third of the time, so tests hand theirs on.
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { inject } from 'vitest';

const WINDOWS = { keyboard: { width: 1280, height: 720 }, touch: { width: 360, height: 640 } };

export type Hand = keyof typeof WINDOWS;

/** What cannot be changed once a page is open. */
export interface PageKind {
  readonly hand: Hand;
  readonly hasSetClock: boolean;
}

/** Each of Vitest's workers has a browser, and so a clipboard, of its own. It ends with the worker. */
let browser: Promise<Browser> | undefined;
const spares: (PageKind & { page: Page })[] = [];

export async function newPage(hand: Hand, options?: BrowserContextOptions): Promise<Page> {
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

/** A blank page that an earlier test is done with, or else a new one. */
export async function takePage({ hand, hasSetClock }: PageKind): Promise<Page> {
  const index = spares.findLastIndex(
    (spare) => spare.hand === hand && spare.hasSetClock === hasSetClock,
  );
  const [spare] = index < 0 ? [] : spares.splice(index, 1);
  return spare?.page ?? newPage(hand);
}

export async function handOn(page: Page, kind: PageKind): Promise<void> {
  for (const tab of page.context().pages()) if (tab !== page) await tab.close();
  await page.goto('about:blank');
  await page.setViewportSize(WINDOWS[kind.hand]);
  spares.push({ ...kind, page });
}
