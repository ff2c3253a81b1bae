import { execSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Builds the site into a new temporary folder, which it returns. */
export function buildSite(variables: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), '2048-demo-'));
  const options = {
    cwd: join(import.meta.dirname, '../../..'),
    // Vitest sets NODE_ENV to `test`, which would bundle React's development build.
    env: { ...process.env, ...variables, NODE_ENV: 'production' },
    stdio: 'inherit',
  } as const;
  // CI tests the packages as they are published. Elsewhere their sources save a compile.
  const mode = process.env.CI ? 'production' : 'sources';
  if (process.env.CI) execSync('npm run --silent prepare', options);
  execSync(
    `npx vite build apps/demo --mode ${mode} --logLevel warn --emptyOutDir --outDir "${folder}"`,
    options,
  );
  return folder;
}
