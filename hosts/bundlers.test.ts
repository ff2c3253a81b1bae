import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame } from '@2048/core';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectToPlay } from './checks/play.js';
import { expectThemesToHold } from './checks/themes.js';
import { complaintsOf, visit, withChromium } from './checks/visit.js';
import { expectWorkerToHint } from './checks/worker.js';
import { run, tool } from './setup/command.js';
import { asFile, blocksUnder } from './setup/manual.js';
import { built, serveFiles } from './setup/servers.js';

const openPage = withChromium();
const game = createGame({ seed: 'guest' });

describe('Parcel, with no configuration', () => {
  // Parcel writes an import map into the page.
  const policy = "default-src 'self'; script-src 'self' 'unsafe-inline'";
  const url = serveFiles('tools', 'parcel/dist');
  const home = (): string => url(`/index.html?policy=${policy}`);

  beforeAll(async () => {
    const folder = built('tools');
    const flags = ['--dist-dir=parcel/dist', '--no-source-maps', '--no-autoinstall'];
    await run(folder, [tool('parcel', folder), 'build', 'parcel/index.html', ...flags]);
  }, 180_000);

  test('finds the game, its styles and its languages', async () => {
    const page = await openPage();
    await visit(page, home());
    await expectToPlay(page, game);
    expect(await page.textContent('[data-part="score"]')).toContain('得分');
    await expectThemesToHold(page);
  });

  test('the coach answers from a worker', async () => {
    await expectWorkerToHint(await openPage(), home());
  });
});

describe('esbuild', () => {
  const url = serveFiles('tools', 'public');

  beforeAll(async () => {
    const [name, text] = asFile(blocksUnder('docs/install.md', 'Bundlers', 'js')[0]);
    writeFileSync(join(built('tools'), name), text);
    await run(built('tools'), ['sh', '-c', blocksUnder('docs/install.md', 'Bundlers', 'sh')[0]]);
  });

  test("the coach answers from the worker that the manual's recipe supplies", async () => {
    await expectWorkerToHint(await openPage(), url('/index.html'));
  });

  test('without that recipe it still hints, and warns once', async () => {
    const page = await openPage();
    await visit(page, url('/index.html?no-worker'));
    let played = game;
    for (let round = 0; round < 2; round++) {
      await page.getByRole('button', { name: 'Hint' }).click();
      await page.waitForSelector('[data-hint]');
      played = await expectToPlay(page, played);
    }
    const warnings = complaintsOf(page).filter((text) => !text.includes('404'));
    expect(warnings).toEqual([expect.stringContaining('worker')]);
  });
});

describe('Tailwind 4', () => {
  const url = serveFiles('tools', 'tailwind/dist');

  beforeAll(async () => {
    const folder = join(built('tools'), 'tailwind');
    writeFileSync(
      join(folder, 'site.css'),
      blocksUnder('docs/guides/look.md', 'Tailwind', 'css')[0],
    );
    await run(folder, [tool('vite', built('tools')), 'build']);
  });

  test("with the manual's import, utilities win on our parts and its reset does not", async () => {
    const page = await openPage();
    await visit(page, url('/index.html'));
    await expectToPlay(page, game);
    const styleOf = (selector: string, name: string): Promise<string> =>
      page.$eval(selector, (node, name) => getComputedStyle(node).getPropertyValue(name), name);
    expect(await styleOf('[data-part=root]', 'width')).toBe('320px');
    expect(await styleOf('[data-part=score]', 'background-color')).toBe('rgb(0, 0, 0)');
    expect(await styleOf('button', 'border-radius')).toBe('0px');
    expect(await styleOf('button', 'padding-left')).toBe('13.5px');
  });
});
