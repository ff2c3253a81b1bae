import type { Page } from 'playwright';
import { expect } from 'vitest';
import { whenLive } from './visit.js';

/** Runs in the page. Gives the time by which all of its HTML is painted: a busy browser paints it in parts. */
async function whenPainted(): Promise<number> {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const isPainted = (): boolean =>
    document.readyState !== 'loading' &&
    performance.getEntriesByName('first-contentful-paint').length > 0;
  while (!isPainted()) await frame();
  await frame();
  await frame();
  return performance.now();
}

/** Runs in the page. Describes whatever has shifted since a time. */
function listShifts(since: number): string[] {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  const shifts = observer.takeRecords().filter(({ startTime }) => startTime >= since);
  return shifts.flatMap((shift) => {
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
  const paintedAt = await page.evaluate(whenPainted);
  const root = page.locator('[data-part="root"]');
  const before = await root.boundingBox();

  painted = true;
  await Promise.all(held.map((release) => release()));
  await whenLive(page);
  await page.waitForFunction(() =>
    document.getAnimations().every((a) => a.playState !== 'running'),
  );
  expect(await page.evaluate(listShifts, paintedAt)).toEqual([]);
  expect(await root.boundingBox()).toEqual(before);
  await page.unrouteAll();
}
