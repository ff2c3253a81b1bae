import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { LaunchOptions } from 'playwright';
import type { TestProject } from 'vitest/node';
import { chromiumOptions } from '../../../scripts/chromium.js';
import { buildSite, copySite } from './build.js';
import { serve } from './server.js';

declare module 'vitest' {
  interface ProvidedContext {
    demo: { folder: string; url: string; axe: string; browser: LaunchOptions };
  }
}

/** CI gives these to `npm run build`, and then names that build in BUILT_SITE. */
const ADDRESSES = { SITE_URL: 'https://example.com/2048', GIT_URL: 'https://example.com/2048.git' };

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
  // Vitest may end a worker before its browser has removed its profile, so all such files go in one folder.
  const scratch = mkdtempSync(join(tmpdir(), '2048-e2e-'));
  process.env.TMPDIR = scratch;
  const built = process.env.BUILT_SITE;
  const folder = built ? copySite(built) : buildSite(ADDRESSES);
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
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  };
}
