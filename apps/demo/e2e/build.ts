import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const newFolder = (): string => mkdtempSync(join(tmpdir(), '2048-demo-'));

/** Builds the site from the packages' sources, into a new temporary folder, which it returns. */
export function buildSite(variables: Record<string, string> = {}): string {
  const folder = newFolder();
  execSync(
    `npx vite build apps/demo --mode sources --logLevel warn --emptyOutDir --outDir "${folder}"`,
    {
      cwd: join(import.meta.dirname, '../../..'),
      // Vitest sets NODE_ENV to `test`, which would bundle React's development build.
      env: { ...process.env, ...variables, NODE_ENV: 'production' },
      stdio: 'inherit',
    },
  );
  return folder;
}

/** Copies a built site, but for its Storybook, into a new temporary folder, which it returns. */
export function copySite(built: string): string {
  const folder = newFolder();
  cpSync(built, folder, { recursive: true, filter: (path) => basename(path) !== 'storybook' });
  return folder;
}
