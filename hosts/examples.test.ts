import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withChromium } from './checks/visit.js';
import { built, serveFiles } from './setup/servers.js';

const openPage = withChromium();
const url = serveFiles('tarballs with npm', 'examples/dist');

/** Runs each file in a page, and expects what the selector finds to come of it. */
async function expectToRun(folder: string, names: RegExp, selector: string): Promise<void> {
  const path = join(built('tarballs with npm'), 'examples', folder);
  const files = readdirSync(path, { recursive: true, encoding: 'utf8' });
  expect(files.length).toBeGreaterThan(5);

  const page = await openPage();
  for (const file of files.filter((name) => names.test(name))) {
    await page.goto(url(`/index.html?file=./${folder}/${file}&policy=`));
    await expect.poll(() => page.locator(selector).count(), { message: file }).toBeGreaterThan(0);
  }
}

// The setup has compiled them there, or the site would not be served.
test("after the README's install, every example in the docs runs", async () => {
  await expectToRun('docs', /\.tsx?$/, '[data-ran]');
});

test("after the README's install, every recipe shows a game", async () => {
  await expectToRun('recipes', /\.tsx$/, '[data-ran] [data-part="tile"]');
});
