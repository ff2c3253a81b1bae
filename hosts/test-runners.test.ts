// A host's own tests, set up as the manual's Testing section says.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { run, tool } from './setup/command.js';
import { asFile, blocksUnder } from './setup/manual.js';
import { readManifest } from './setup/packages.js';
import { built } from './setup/servers.js';

const PAGE = 'docs/install.md';

beforeAll(() => {
  const blocks = [...blocksUnder(PAGE, 'Testing', 'jsx'), ...blocksUnder(PAGE, 'Testing', 'js')];
  for (const [name, text] of blocks.map(asFile)) writeFileSync(join(built('tools'), name), text);
});

test('the site has each package that the manual says to install', () => {
  const commands = blocksUnder(PAGE, 'Testing', 'sh').join('\n');
  const named = commands.replaceAll('npm install -D', '').trim().split(/\s+/);
  expect(Object.keys(readManifest('hosts/tools').devDependencies ?? {})).toEqual(
    expect.arrayContaining(named.map((spec) => spec.replace(/@\d+$/, ''))),
  );
});

test.concurrent.for([
  ['vitest', 'jsdom', ['run']],
  ['vitest', 'happy-dom', ['run', '--environment=happy-dom']],
  ['jest', 'jsdom', ['--runInBand']],
  ['jest', 'happy-dom', ['--runInBand', '--env=@happy-dom/jest-environment']],
] as const)(
  '%s with %s mounts and plays the game, with no stub and no warning',
  { timeout: 180_000 },
  async ([runner, , flags], { expect }) => {
    const folder = built('tools');
    const report = await run(folder, [tool(runner, folder), ...flags, '--testTimeout=60000']);
    expect(report).toMatch(/Tests:? +2 passed/);
    expect(report, report).not.toMatch(/stderr|console\.(warn|error)|not implemented/i);
  },
);
