import type { Page } from 'playwright';
import { expect } from 'vitest';
import { whenLive } from './visit.js';

/** Runs in the page. Describes whatever has shifted since it began to load. */
function listShifts(): string[] {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().flatMap((shift) => {
    const { sources }: { sources: { node: Node | null }[] } = shift.toJSON();
    return sources.map(({ node }) =>
      node instanceof Element ? node.outerHTML : `${node?.nodeValue}`,
    );
  });
}

/** Holds the scripts back until the server's HTML is painted, or nothing could be seen to shift. */
export async function expectNoLayoutShift(page: Page, url: string): Promise<void> {
  const held: (() => Promise<void>)[] = [];
  let painted = false;
  await page.route('**/*.js', (route) =>
    painted ? route.continue() : held.push(() => route.continue()),
  );
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  const root = page.locator('[data-part="root"]');
  const before = await root.boundingBox();

  painted = true;
  await Promise.all(held.map((release) => release()));
  await whenLive(page);
  await page.waitForFunction(() =>
    document.getAnimations().every((a) => a.playState !== 'running'),
  );
  expect(await page.evaluate(listShifts)).toEqual([]);
  expect(await root.boundingBox()).toEqual(before);
  await page.unrouteAll();
}
