// The demo with a lifetime of games, against the demo with few. Each browser keeps its profile on disk.

import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, legalMoves, reduce, serializeGame, type Direction } from '@2048/core';
import { chromium, type Page } from 'playwright';
import { build, preview } from 'vite';
import { chromiumOptions } from '../../../scripts/chromium.js';
import { atMost, report } from './report.js';
import { inTurns, median, spread } from './samples.js';

const [FEW, SOME, MANY] = [500, 5000, 50_000];
const ROUNDS = 15;
const HABIT: readonly Direction[] = ['down', 'left', 'right', 'up'];
const KINDS = [
  { slot: '4x4-classic', rules: {} },
  { slot: '4x4-classic', rules: {} },
  { slot: '4x4-classic+time-attack', rules: {} },
  { slot: '3x4-classic', rules: { rows: 3 } },
];

/** A version 1 backup of whole games by a player who keeps to a corner, some 200 moves each. */
function oldBackup(count: number): string {
  const games = Array.from({ length: count }, (_, index) => {
    const { slot, rules } = KINDS[index % KINDS.length] ?? {};
    let game = createGame({ seed: `game ${index}`, rules });
    while (game.status === 'playing') {
      const legal = legalMoves(game.state);
      game = reduce(game, {
        type: 'move',
        direction: HABIT.find((each) => legal.includes(each)) ?? 'up',
      });
    }
    return { slot, save: serializeGame(game), inHand: false };
  });
  return JSON.stringify({ format: '2048-backup', version: 1, games, entries: {} });
}

/** Runs in the page. Milliseconds from a press of the menu's entry until an element is there. */
async function timeUntil([entry, selector]: readonly [string, string]): Promise<number> {
  const start = performance.now();
  [...document.querySelectorAll('button')].find((each) => each.textContent === entry)?.click();
  while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next, 2));
  return performance.now() - start;
}

/** Opens the site, and gives the milliseconds until its first tile. */
async function timeFirstScreen(page: Page, address: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(address);
  await page.locator('[data-part=tile]').first().waitFor();
  return Number(await page.evaluate('firstTile'));
}

async function timePanel(
  page: Page,
  address: string,
  entry: string,
  selector: string,
): Promise<number> {
  await timeFirstScreen(page, address);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: entry }).waitFor();
  return page.evaluate(timeUntil, [entry, selector] as const);
}

interface Job {
  readonly ms: number;
  readonly longestTask: number;
}

async function timeJob(
  page: Page,
  address: string,
  start: () => Promise<unknown>,
  done: string,
): Promise<Job> {
  await timePanel(page, address, 'My games', '.backup');
  await page.evaluate(`window.longest = 0;
    new PerformanceObserver((tasks) => {
      longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: 'longtask' })`);
  const began = performance.now();
  await start();
  await page.locator('.backup output', { hasText: done }).waitFor({ timeout: 0 });
  return { ms: performance.now() - began, longestTask: Number(await page.evaluate('longest')) };
}

export async function benchArchive(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), '2048-bench-'));
  const site = { logLevel: 'error', build: { outDir: join(folder, 'site') } } as const;
  await build({ ...site, root: join(import.meta.dirname, '../../demo'), mode: 'sources' });
  const server = await preview({
    ...site,
    configFile: false,
    preview: { port: 0, host: '127.0.0.1' },
  });
  const address = server.resolvedUrls?.local[0] ?? '';
  const pages = new Set<Page>();

  async function newBrowser(name: string): Promise<Page> {
    const profile = join(folder, name);
    const context = await chromium.launchPersistentContext(profile, {
      ...chromiumOptions(),
      serviceWorkers: 'block',
    });
    const page = await context.newPage();
    await page.addInitScript(`new MutationObserver(() => {
      if (document.querySelector('[data-part=tile]')) window.firstTile ??= performance.now();
    }).observe(document, { childList: true, subtree: true })`);
    pages.add(page);
    return page;
  }

  function restore(page: Page, file: string, count: number): Promise<Job> {
    const done = `Restored ${count.toLocaleString('en')} new`;
    return timeJob(page, address, () => page.locator('.backup input').setInputFiles(file), done);
  }

  /** Restores an old backup, backs that up, and restores the new file in another browser. */
  async function fill(count: number): Promise<Record<string, Job>> {
    const [oldFile, newFile] = [join(folder, 'old.json'), join(folder, 'new.json')];
    writeFileSync(oldFile, oldBackup(count));
    const first = await newBrowser(`old ${count}`);
    const old = await restore(first, oldFile, count);
    const download = first.waitForEvent('download', { timeout: 0 });
    const press = (): Promise<void> => first.getByRole('button', { name: 'Back up' }).click();
    const backUp = await timeJob(first, address, press, 'Backed up');
    await (await download).saveAs(newFile);
    await first.context().close();
    report(`A backup of ${count} games`, `${(statSync(newFile).size / 1e6).toFixed(1)} MB`);
    const page = await newBrowser(`${count}`);
    const restored = await restore(page, newFile, count);
    await page.context().close();
    return { 'Back up': backUp, Restore: restored, 'Restore, version 1': old };
  }

  try {
    await fill(FEW);
    const [some, many] = [await fill(SOME), await fill(MANY)];
    for (const [name, { ms, longestTask }] of Object.entries(many)) {
      const growth = ms / MANY / ((some[name]?.ms ?? NaN) / SOME);
      report(`${name}, ${MANY} games`, `${(ms / 1000).toFixed(1)} s`);
      report(`  each game, against ${SOME}`, `${growth.toFixed(2)}×`, atMost(growth, 1.5, '×'));
      report(
        '  longest task',
        longestTask ? `${longestTask} ms` : 'under 50 ms',
        atMost(longestTask, 200, ' ms'),
      );
    }
    const [full, few, empty] = [
      await newBrowser(`${MANY}`),
      await newBrowser(`${FEW}`),
      await newBrowser('empty'),
    ];
    const openings: [
      name: string,
      other: Page,
      limit: number,
      time: (page: Page) => Promise<number>,
    ][] = [
      ['First screen, against no games', empty, 1.25, (page) => timeFirstScreen(page, address)],
      [
        `My games, against ${FEW}`,
        few,
        3,
        (page) => timePanel(page, address, 'My games', '.game-card'),
      ],
      [
        `Statistics, against ${FEW}`,
        few,
        3,
        (page) => timePanel(page, address, 'Statistics', '.over-time'),
      ],
    ];
    for (const [name, other, limit, time] of openings) {
      const { first, ratios } = await inTurns(
        ROUNDS,
        () => time(full),
        () => time(other),
      );
      report(name, spread(ratios, '×'), atMost(median(ratios), limit, '×'));
      report('  time', spread(first, ' ms', 0));
    }
  } finally {
    await Promise.all([...pages].map((page) => page.context().close()));
    await server.close();
    rmSync(folder, { recursive: true });
  }
}
