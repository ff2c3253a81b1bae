import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type CDPSession, type Page } from 'playwright';
import { build, preview, type PreviewServer } from 'vite';
import { chromiumOptions } from '../../../../scripts/chromium.js';
import { ORIGINAL_FOLDER } from '../../../../scripts/original-game.js';

const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

/** A game in a fresh tab. */
export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
  /** Circles through the arrow keys, and returns how many presses were moves. */
  press(count: number, gapMs: number): Promise<number>;
}

export interface Lab {
  visit<Result>(
    game: 'ours' | 'ours 10×10' | 'original',
    work: (tab: Tab) => Promise<Result>,
  ): Promise<Result>;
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

function countMoves(): void {
  window.moves = 0;
  const original = window.HTMLActuator?.prototype;
  if (!original) return;
  const draw = original.actuate;
  original.actuate = function (...drawn): void {
    window.moves++;
    draw.apply(this, drawn);
  };
}

async function press(page: Page, count: number, gapMs: number): Promise<number> {
  await page.evaluate('window.moves = 0');
  const start = performance.now();
  for (let index = 0; index < count; index++) {
    await page.keyboard.press(KEYS[index % KEYS.length] ?? '');
    await sleep(Math.max(0, start + (index + 1) * gapMs - performance.now()));
  }
  // What a move leaves to do later, such as saving, is part of its cost.
  await sleep(700);
  return page.evaluate(() => window.moves);
}

/** Serves our production build and the original's page, and starts Chromium. */
export async function openLab(): Promise<Lab> {
  const outDir = mkdtempSync(join(tmpdir(), '2048-bench-'));
  await build({
    configFile: false,
    logLevel: 'error',
    root: join(import.meta.dirname, '../../site'),
    build: { outDir },
  });
  const servers = [await serve(outDir), await serve(ORIGINAL_FOLDER)];
  const [ours = '', original = ''] = servers.map((server) => server.resolvedUrls?.local[0]);
  const addresses = { ours, 'ours 10×10': `${ours}?side=10`, original };
  const browser = await chromium.launch(chromiumOptions());
  console.log(`Chromium ${browser.version()}`);

  return {
    async visit(game, work) {
      const page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
      await page.goto(addresses[game]);
      await page.waitForSelector('.tile, [data-part=tile]');
      await page.evaluate(countMoves);
      const devtools = await page.context().newCDPSession(page);
      const result = await work({
        page,
        devtools,
        press: (count, gapMs) => press(page, count, gapMs),
      });
      await page.close();
      return result;
    },
    async close() {
      await browser.close();
      await Promise.all(servers.map((server) => server.close()));
      rmSync(outDir, { recursive: true });
    },
  };
}
