// Vitest's global setup. The sites are made all at once, since each spends long on the network.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { firefoxPath } from '../../scripts/firefox.js';
import { pack, publishHead } from './packages.js';
import { folderOf, SITES } from './sites.js';

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string;
    /** Why a site could not be made. Only the tests that use it fail. */
    failures: Record<string, string>;
  }
}

export default async function install(project: TestProject): Promise<() => void> {
  console.log(`Firefox: ${firefoxPath()}`);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), '2048-hosts-')));
  const sources = { tarballs: pack(scratch), url: publishHead(scratch) };
  const failures: Record<string, string> = {};
  const began = performance.now();

  console.log(`Installing the packages into host sites in ${scratch}`);
  await Promise.allSettled([
    ...Object.values(sources),
    ...Object.entries(SITES).map(async ([site, make]) => {
      await make(folderOf(scratch, site), sources).catch((error: unknown) => {
        failures[site] = String(error);
      });
      const seconds = Math.round((performance.now() - began) / 1000);
      console.log(`  ${site}: ${site in failures ? 'failed' : 'built'} after ${seconds} s`);
    }),
  ]);

  project.provide('scratch', scratch);
  project.provide('failures', failures);
  return () => rmSync(scratch, { recursive: true, maxRetries: 5 });
}
