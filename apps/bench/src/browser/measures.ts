import { median } from '../samples.js';
import type { Tab } from './lab.js';

const GAP_MS = 150;

function warmUp(tab: Tab): Promise<number> {
  return tab.press(12, 50);
}

export function countTiles({ page }: Tab): Promise<number> {
  return page.locator('[data-part=tile]').count();
}

async function taskMs({ devtools }: Tab): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000;
}

async function msForEach(tab: Tab, presses: number): Promise<number> {
  await tab.devtools.send('Performance.enable');
  const before = await taskMs(tab);
  const moves = await tab.press(presses, GAP_MS);
  return ((await taskMs(tab)) - before) / moves;
}

/** Main-thread milliseconds for a move, once the page's code is warm. */
export async function mainThreadMs(tab: Tab): Promise<number> {
  await warmUp(tab);
  return msForEach(tab, 48);
}

/** The same over a fresh page's first 24 presses. */
export async function firstMovesMs(tab: Tab): Promise<number> {
  // The page's loading is no part of a move.
  await tab.press(0, 0);
  return msForEach(tab, 24);
}

function watchLatency(): void {
  const board = document.querySelector('.tile-container, [data-part=board]');
  let pressedAt: number | null = null;
  window.latencies = [];
  addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);

  // An observer of sizes runs in the frame that lays a change out, whenever the change was made.
  const probe = document.body.appendChild(document.createElement('div'));
  const changed: number[] = [];
  new ResizeObserver(() => {
    for (const start of changed.splice(0))
      setTimeout(() => window.latencies.push(performance.now() - start));
  }).observe(probe);

  new MutationObserver(() => {
    if (pressedAt === null) return;
    changed.push(pressedAt);
    pressedAt = null;
    probe.style.width = probe.style.width === '1px' ? '2px' : '1px';
  }).observe(board ?? document, { subtree: true, childList: true });
}

/** Milliseconds from a key press to the end of the first frame in which the board has changed. */
export async function latencyMs(tab: Tab): Promise<number> {
  await warmUp(tab);
  await tab.page.evaluate(watchLatency);
  // Not a whole number of frames, so that presses fall on every part of one.
  await tab.press(30, GAP_MS + 3);
  return median(await tab.page.evaluate(() => window.latencies));
}

/** What the page holds once it has settled and its garbage is collected. */
export async function census(
  tab: Tab,
): Promise<Record<'tiles' | 'other nodes' | 'listeners' | 'animations', number>> {
  const { page, devtools } = tab;
  await devtools.send('HeapProfiler.collectGarbage');
  await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const tiles = await countTiles(tab);
  return {
    tiles,
    // A tile is an element and its text.
    'other nodes': nodes - 2 * tiles,
    listeners: jsEventListeners,
    animations: await page.evaluate(() => document.getAnimations().length),
  };
}
