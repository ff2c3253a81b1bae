import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Direction } from '@2048/core';
import { chromium, type CDPSession, type Page } from 'playwright';
import { build, preview, type PreviewServer } from 'vite';
import { chromiumOptions } from '../../../../scripts/chromium.js';
import { ORIGINAL_FOLDER } from '../../../../scripts/original-game.js';
import { CIRCLE } from '../../site/games.js';

const KEYS = { left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', up: 'ArrowUp' };

type Site = 'ours' | 'demo' | 'original';

/** What to open, and how to play it. */
export interface Subject {
  readonly site: Site;
  /** A name from the site's `GAMES`, in place of a new 4×4 game. */
  readonly game?: string;
  readonly directions?: readonly Direction[];
  /** Refuses the page IndexedDB, so that the demo archives nothing. */
  readonly blocksArchive?: boolean;
}

/** A game in a fresh tab. */
export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
  /** Presses the subject's directions in turn, and returns how many presses were moves. */
  press(count: number, gapMs: number): Promise<number>;
}

export interface Lab {
  visit<Result>(subject: Subject, work: (tab: Tab) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

function serve(folder: string): Promise<PreviewServer> {
  return preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: folder },
    preview: { port: 0, host: '127.0.0.1' },
  });
}

function countDemoMoves(): void {
  const cells = document.querySelector('[data-part=board] [role=table]');
  let shown = cells?.textContent;
  addEventListener('keyup', () => {
    const now = cells?.textContent;
    if (now !== shown) window.moves++;
    shown = now;
  });
}

function countOriginalMoves(): void {
  const original = window.HTMLActuator?.prototype;
  if (!original) return;
  const draw = original.actuate;
  original.actuate = function (...drawn): void {
    window.moves++;
    draw.apply(this, drawn);
  };
}

async function press(
  page: Page,
  directions: readonly Direction[],
  count: number,
  gapMs: number,
): Promise<number> {
  await page.evaluate('window.moves = 0');
  const start = performance.now();
  for (let index = 0; index < count; index++) {
    await page.keyboard.press(KEYS[directions[index % directions.length] ?? 'up']);
    await sleep(Math.max(0, start + (index + 1) * gapMs - performance.now()));
  }
  // What a move leaves to do later, such as saving, is part of its cost.
  await sleep(700);
  return page.evaluate(() => window.moves);
}

/** Builds a site for production in `folder`, and returns where. */
async function buildSite(site: Exclude<Site, 'original'>, folder: string): Promise<string> {
  const outDir = join(folder, site);
  const root = join(import.meta.dirname, site === 'demo' ? '../../../demo' : '../../site');
  await build({ logLevel: 'error', root, build: { outDir } });
  return outDir;
}

/** Starts Chromium. Each site is built and served when it is first visited. */
export async function openLab(): Promise<Lab> {
  const folder = mkdtempSync(join(tmpdir(), '2048-bench-'));
  const servers = new Map<Site, PreviewServer>();
  const browser = await chromium.launch(chromiumOptions());
  console.log(`Chromium ${browser.version()}`);

  async function addressOf(site: Site): Promise<string> {
    const server =
      servers.get(site) ??
      (await serve(site === 'original' ? ORIGINAL_FOLDER : await buildSite(site, folder)));
    servers.set(site, server);
    return server.resolvedUrls?.local[0] ?? '';
  }

  return {
    async visit({ site, game = '', directions = CIRCLE, blocksArchive }, work) {
      const address = await addressOf(site);
      // Filling the demo's offline cache is no part of a move.
      const page = await browser.newPage({
        viewport: { width: 1000, height: 900 },
        serviceWorkers: 'block',
      });
      if (blocksArchive) await page.addInitScript('delete window.indexedDB');
      await page.goto(`${address}?${game}`);
      await page.waitForSelector('.tile, [data-part=tile]');
      if (site === 'original') await page.evaluate(countOriginalMoves);
      if (site === 'demo') await page.evaluate(countDemoMoves);
      const devtools = await page.context().newCDPSession(page);
      const result = await work({
        page,
        devtools,
        press: (count, gapMs) => press(page, directions, count, gapMs),
      });
      await page.close();
      return result;
    },
    async close() {
      await browser.close();
      await Promise.all([...servers.values()].map((server) => server.close()));
      rmSync(folder, { recursive: true });
    },
  };
}
