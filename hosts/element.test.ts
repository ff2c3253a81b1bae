import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, parseGame, reduce } from '@2048/core';
import type { Locator, Page } from 'playwright';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectDrawn, expectToPlay, KEYS, planMoves } from './checks/play.js';
import { complaintsOf, visit, withChromium } from './checks/visit.js';
import { expectWorkerToHint } from './checks/worker.js';
import { CHECKOUT, run, tool } from './setup/command.js';
import { asFile, blocksUnder } from './setup/manual.js';
import { built, serveFiles } from './setup/servers.js';

const DIST = 'node_modules/@2048/element/dist';
const MANUAL = 'docs/element.md';

const openPage = withChromium();
const guest = createGame({ seed: 'guest' });

/** Sets attributes in one go. Null removes one. */
function set(element: Locator, attributes: Record<string, string | null>): Promise<void> {
  return element.evaluate((node, attributes) => {
    for (const [name, text] of Object.entries(attributes)) {
      if (text === null) node.removeAttribute(name);
      else node.setAttribute(name, text);
    }
  }, attributes);
}

async function expectToShow(within: Page | Locator, selector: string, count = 1): Promise<void> {
  await expect.poll(() => within.locator(selector).count(), { message: selector }).toBe(count);
}

describe("in plain HTML, under default-src 'self'", () => {
  const url = serveFiles('tools', DIST);
  const otherOrigin = serveFiles('tools', DIST);

  function pageOf(body: string, script = '/game-2048.js?v=1'): string {
    const head = `<title>A host</title><script type="module" src="${script}"></script>`;
    writeFileSync(join(built('tools'), DIST, 'host.html'), `<!doctype html>${head}${body}`);
    return url('/host.html');
  }

  async function open(body: string): Promise<{ page: Page; element: Locator; asked: string[] }> {
    const page = await openPage();
    const asked: string[] = [];
    page.on('request', (request) => asked.push(new URL(request.url()).pathname));
    await page.goto(pageOf(body));
    return { page, element: page.locator('game-2048').first(), asked };
  }

  test("the manual's snippet shows a game, and fetches nothing else", async () => {
    const { page, asked } = await open(blocksUnder(MANUAL, 'Use it', 'html')[0]);
    await expectToShow(page, '[data-part="tile"]', 2);
    expect(asked.filter((path) => path.startsWith('/game-2048/'))).toEqual([]);
  });

  test('two play and save apart, with the script loaded twice', async () => {
    const { page, element } = await open(`
      <script type="module" src="/game-2048.js?again"></script>
      <game-2048 seed="guest" storage-key="first"></game-2048>
      <game-2048 seed="guest" storage-key="second"></game-2048>`);
    const played = await expectToPlay(element, guest);
    const second = await expectToPlay(page.locator('game-2048').last(), guest, 3);
    await page.reload();
    await expectDrawn(element, played);
    await expectDrawn(page.locator('game-2048').last(), second);
  });

  test('tells of each move, the win and the end, in order', async () => {
    const { page, element } = await open('<game-2048 seed="a" rows="2" cols="2" target="8">');
    const heard = await page.evaluateHandle(() => {
      const events: string[] = [];
      const game = document.querySelector('game-2048');
      game?.addEventListener('move', ({ detail }) => events.push(detail.direction));
      game?.addEventListener('win', ({ detail }) => events.push(detail.game.status));
      document.addEventListener('gameover', ({ type }) => events.push(type));
      return events;
    });
    const start = createGame({ seed: 'a', rules: { rows: 2, cols: 2, target: 8 } });
    const won = await expectToPlay(element, start, Infinity);
    await page.getByRole('button', { name: 'Keep playing' }).click();
    const resumed = reduce(won, { type: 'keepPlaying' });
    await expectToPlay(element, resumed, Infinity);
    const [before, after] = [planMoves(start).moves, planMoves(resumed).moves];
    expect(await heard.jsonValue()).toEqual([...before, 'won', ...after, 'gameover']);
  });

  test('follows its attributes, and keeps the game unless they ask for another', async () => {
    const { page, element } = await open('<game-2048 seed="guest"></game-2048>');
    const played = await expectToPlay(element, guest);

    await set(element, { theme: 'dark', undo: 'false', hint: '', autoplay: '' });
    await expectToShow(element, '[data-theme="dark"]');
    await expectToShow(element, 'role=button[name="Undo"]', 0);
    await expectToShow(element, 'role=button[name=/Hint|Autoplay/]', 2);
    await set(element, { theme: null, undo: null });
    await expectToShow(element, '[data-theme="auto"] >> role=button[name="Undo"]');
    await expectDrawn(element, played);

    await set(element, { rows: '5', cols: '5', 'four-chance': '1', seed: 'other' });
    const rules = { rows: 5, cols: 5, fourChance: 1 };
    await expectDrawn(element, createGame({ seed: 'other', rules }));
    await page.getByRole('button', { name: 'Bring back' }).click();
    await expectDrawn(element, played);
  });

  test('takes limits, power-ups, a pause and a kind of new game', async () => {
    const { page, element } = await open(
      '<game-2048 seed="guest" max-moves="3" max-undos="1" power-ups new-game="same-tiles" paused>',
    );
    const start = createGame({ seed: 'guest', rules: { maxMoves: 3, powerUps: true } });
    await element.locator('[data-part="board"]').focus();
    await page.keyboard.press(KEYS[planMoves(start).moves[0] ?? 'up']);
    await set(element, { paused: null });
    await expectToShow(element, '[data-paused]', 0);
    await expectToPlay(element, start, Infinity);
    await expectToShow(element, '[data-part="moves"] >> text="0"');
    await expectToShow(element, 'role=button[name="Undo, 1 left"]');

    await page.getByRole('button', { name: 'Try again' }).click();
    await expectDrawn(element, start);
    await page.getByRole('button', { name: 'Remove' }).click();
    const cell = start.state.cells.findIndex(Boolean);
    await page.locator('[data-part="cell"]').nth(cell).click();
    await expectDrawn(element, reduce(start, { type: 'remove', cell }));
  });

  test('names a bad value, and plays on without it', async () => {
    const { page, element } = await open('<game-2048 seed="guest" rows="four"></game-2048>');
    const played = await expectToPlay(element, guest);
    await set(element, { cols: '11', theme: 'neon', undo: 'no', 'animation-duration': '-1' });
    await expectToPlay(element, played);
    expect(complaintsOf(page)).toEqual([
      '<game-2048> ignores rows="four": it must be a number, 0 or more',
      expect.stringMatching(/^<game-2048> ignores cols="11": .*2 to 10/),
      expect.stringMatching(/^<game-2048> ignores theme="neon": .*"dark"/),
      expect.stringMatching(/^<game-2048> ignores undo="no": .*"false"/),
      expect.stringMatching(/^<game-2048> ignores animation-duration="-1"/),
    ]);
  });

  test('has every language of the React package, and fetches only the one that it shows', async () => {
    const { element, asked } = await open('<body lang="zh"><game-2048></game-2048>');
    await expectToShow(element, '[lang="zh-CN"] >> text=新游戏');
    expect(asked.filter((path) => path.startsWith('/game-2048/'))).toEqual(['/game-2048/zh-CN.js']);

    for (const file of readdirSync(join(CHECKOUT, 'packages/react/src/locales'))) {
      if (file === 'index.ts') continue;
      const lang = file.replace('.ts', '');
      await set(element, { lang });
      await expectToShow(element, `[data-part="root"][lang="${lang}" i]`);
      await expectToShow(element, 'text=New game', 0);
    }
    await set(element, { lang: 'tlh' });
    await expectToShow(element, '[lang="en"] >> text=New game');
  });

  test('when removed it saves, lets go of the keys and ends its worker; put back, it goes on', async () => {
    const { page, element } = await open(`
      <game-2048 seed="guest" keyboard="page" hint></game-2048>
      <game-2048 seed="guest" storage-key="kept"></game-2048>`);
    const played = await expectToPlay(element, guest);
    await page.getByRole('button', { name: 'Hint' }).click();
    await expect.poll(() => page.workers().length).toBe(1);
    await expectToPlay(page.locator('game-2048').last(), guest);

    const both = await page.evaluateHandle(() => [...document.querySelectorAll('game-2048')]);
    await both.evaluate((games) => games.forEach((game) => game.remove()));
    const stored = (): Promise<string> => page.evaluate(() => localStorage.getItem('kept') ?? '');
    await expect.poll(() => stored().then(parseGame)).toMatchObject({ game: { length: 8 } });
    await expect.poll(() => page.workers()).toEqual([]);
    const unheard = await page.evaluate(
      (key) =>
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
        ),
      KEYS.down,
    );
    expect(unheard).toBe(true);

    await both.evaluate((games) => document.body.append(...games));
    const further = await expectToPlay(element, played);
    await both.evaluate((games) => document.body.append(...games));
    await expectToPlay(element, further);
  });

  test('the coach answers from a worker', async () => {
    await expectWorkerToHint(await openPage(), pageOf('<game-2048 hint></game-2048>'));
  });

  test("from another origin, under the manual's policy, so do a language and the coach", async () => {
    const policy = blocksUnder(MANUAL, 'Content policy', 'text')[0]
      .replace('Content-Security-Policy:', '')
      .replaceAll('https://example.com', otherOrigin(''))
      .replaceAll(/\s+/g, ' ');
    const page = await openPage();
    const home = pageOf('<game-2048 hint></game-2048>', otherOrigin('/game-2048.js'));
    await expectWorkerToHint(page, `${home}?policy=${policy}`);
    await set(page.locator('game-2048'), { lang: 'zh-CN' });
    await expectToShow(page, 'text=新游戏');
  });
});

describe('in Vue, installed and bundled by Vite', () => {
  const url = serveFiles('tools', 'vue/dist');

  beforeAll(async () => {
    const folder = join(built('tools'), 'vue');
    writeFileSync(join(folder, 'Break.vue'), blocksUnder(MANUAL, 'Vue', 'vue')[0]);
    const [name, text] = asFile(blocksUnder(MANUAL, 'Vue', 'js')[0]);
    writeFileSync(join(folder, name), text);
    await run(folder, [tool('vite', built('tools')), 'build']);
  });

  test('takes bound attributes, reaches listeners, and outlasts KeepAlive', async () => {
    const page = await openPage();
    await visit(page, url('/index.html'));
    const played = await expectToPlay(page, guest);
    expect(await page.textContent('output')).toBe(`${played.state.score}`);

    await page.getByLabel('Allow undo').uncheck();
    await expectToShow(page, 'role=button[name="Undo"]', 0);
    await page.getByLabel('Language').fill('zh-CN');
    await expectToShow(page, 'text=新游戏');

    await page.getByLabel('Shown').uncheck();
    await expectToShow(page, 'game-2048', 0);
    await page.getByLabel('Shown').check();
    await expectToPlay(page, played);
  });

  test('the coach answers from a worker', async () => {
    await expectWorkerToHint(await openPage(), url('/index.html'));
  });
});

test('a server can import it', async () => {
  const script = "await import('@2048/element'); console.log('imported')";
  expect(await run(built('tools'), ['node', '--input-type=module', '-e', script])).toBe(
    'imported\n',
  );
});
