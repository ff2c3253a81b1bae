// Vitest's global setup. The sites are made all at once, since each spends long on the network.
// With HOSTS_FOLDER set they are kept in that folder, and only those that it lacks are made.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { firefoxPath } from '../../scripts/firefox.js';
import { webKitDriverPath } from '../../scripts/webkit.js';
import { pack, publishHead } from './packages.js';
import { folderOf, SITES } from './sites.js';

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string;
    /** Why a site could not be made. Only the tests that use it fail. */
    failures: Record<string, string>;
  }
}

function once<Result>(make: () => Result): () => Result {
  let made: Result | undefined;
  return () => (made ??= make());
}

/** Makes the sites that the folder lacks, and whose names hold `word`. Gives why each one failed, if any did. */
export async function makeSites(scratch: string, word = ''): Promise<Record<string, string>> {
  const failures: Record<string, string> = {};
  const missing = Object.entries(SITES).filter(
    ([site]) => site.includes(word) && !existsSync(folderOf(scratch, site)),
  );
  if (missing.length === 0) return failures;

  console.log(`Installing the packages into host sites in ${scratch}`);
  const tarballs = once(() => pack(scratch));
  const url = once(() => publishHead(scratch));
  const began = performance.now();
  await Promise.all(
    missing.map(async ([site, make]) => {
      await make(folderOf(scratch, site), { scratch, tarballs, url }).catch((error: unknown) => {
        failures[site] = String(error);
      });
      const seconds = Math.round((performance.now() - began) / 1000);
      console.log(`  ${site}: ${site in failures ? 'failed' : 'built'} after ${seconds} s`);
    }),
  );
  return failures;
}

export default async function install(project: TestProject): Promise<() => void> {
  console.log(`Browsers: ${firefoxPath()}, ${webKitDriverPath()}`);
  const kept = process.env.HOSTS_FOLDER;
  if (kept) mkdirSync(kept, { recursive: true });
  const scratch = realpathSync(kept || mkdtempSync(join(tmpdir(), '2048-hosts-')));

  project.provide('scratch', scratch);
  project.provide('failures', await makeSites(scratch));
  return () => {
    if (!kept) rmSync(scratch, { recursive: true, maxRetries: 5 });
  };
}
