// Builds the packages, and in apps/demo/dist the site: the demo, <game-2048> and Storybook.
import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const SITE = 'apps/demo/dist';

function run(command: string): void {
  execSync(command, { cwd: ROOT, stdio: 'inherit' });
}

run('npm run --silent prepare');
run('vite build apps/demo');
// After the demo's build, so that its service worker does not fetch these for every player.
run('tsx packages/element/build.ts');
cpSync(join(ROOT, 'packages/element/dist'), join(ROOT, SITE), { recursive: true });
run(`storybook build --quiet --output-dir ${SITE}/storybook`);
