import { copyFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { LaunchOptions } from 'playwright';
import type { TestProject } from 'vitest/node';
import { chromiumOptions } from '../../../scripts/chromium.js';
import { buildSite } from './build.js';
import { serve } from './server.js';

declare module 'vitest' {
  interface ProvidedContext {
    demo: { folder: string; url: string; axe: string; browser: LaunchOptions };
  }
}

/** Among the assets, a browser compiles axe once and not for every page. */
const AXE = 'assets/axe.js';

/**
 * A page loads in a quarter less time if it may keep its frame. This flag replaces Playwright's own list,
 * which keeps a whole Chromium off the network, so only the headless shell gets it.
 */
const KEEP_FRAMES = '--disable-features=RenderDocument,SpareRendererForSitePerProcess,PaintHolding';

function browserOptions(): LaunchOptions {
  const { executablePath, args = [] } = chromiumOptions();
  const isShell = executablePath?.includes('headless-shell');
  return { executablePath, args: isShell ? [...args, KEEP_FRAMES] : args };
}

/** One build and one server for all of the demo's tests. */
export default async function setup(project: TestProject): Promise<() => void> {
  const folder = buildSite({
    SITE_URL: 'https://example.com/2048',
    GIT_URL: 'https://example.com/2048.git',
  });
  copyFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), join(folder, AXE));
  const site = await serve(folder, '/games/2048/', { cache: true });
  project.provide('demo', {
    folder,
    url: site.url,
    axe: site.url + AXE,
    browser: browserOptions(),
  });

  return () => {
    site.close();
    rmSync(folder, { recursive: true });
  };
}
