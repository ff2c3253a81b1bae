import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';

test('the scripts in "Write a bot" play their match, and the solver wins it', async () => {
  const page = readFileSync(new URL('../../../docs/bots.md', import.meta.url), 'utf8');
  const [bot, match] = Array.from(page.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);
  // Within the workspace, where the packages can be imported.
  const folder = mkdtempSync(join(import.meta.dirname, 'bots-'));
  const log = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, 'bot.mjs'), bot);
  // Few games, on the small board that the page suggests for shorter ones.
  const shorter = match
    .replace('GAMES = 100', 'GAMES = 3')
    .replace('{ seed }', '{ seed, rules: { rows: 3, cols: 3 } }');
  writeFileSync(join(folder, 'match.mjs'), shorter);
  await import(join(folder, 'match.mjs'));

  const means = log.mock.calls.map(([line]) => Number(/^\w+: (\d+) ± \d+$/.exec(line)?.[1]));
  expect(means).toHaveLength(2);
  expect(means[0]).toBeGreaterThan(400);
  expect(means[1]).toBeGreaterThan(means[0]);
});
