import { rmSync } from 'node:fs';
import { chromium } from 'playwright';
import type { TestProject } from 'vitest/node';
import { chromiumOptions } from '../../../scripts/chromium.js';
import { buildSite } from './build.js';
import { serve } from './server.js';

declare module 'vitest' {
  interface ProvidedContext {
    demo: { folder: string; url: string; browser: string };
  }
}

/** One build, one server and one browser for all of the demo's tests. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const folder = buildSite({
    SITE_URL: 'https://example.com/2048',
    GIT_URL: 'https://example.com/2048.git',
  });
  const site = await serve(folder, '/games/2048/');
  const browser = await chromium.launchServer({ ...chromiumOptions(), host: '127.0.0.1' });
  project.provide('demo', { folder, url: site.url, browser: browser.wsEndpoint() });

  return async () => {
    await browser.close();
    site.close();
    rmSync(folder, { recursive: true });
  };
}
