import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
  const withoutCors = serveFiles('tools', DIST, { cors: false });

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

  test("the manual's classic script needs no CORS header, for a language or the coach either", async () => {
    const [snippet] = blocksUnder(MANUAL, 'From another site', 'html');
    const body = snippet
      .replace('https://example.com', withoutCors(''))
      .replace('<game-2048', '<game-2048 hint');
    writeFileSync(join(built('tools'), DIST, 'classic.html'), `<!doctype html>${body}`);
    const page = await openPage();
    const policy = `script-src ${withoutCors('')}; worker-src blob:`;
    await expectWorkerToHint(page, url(`/classic.html?policy=${policy}`));
    await set(page.locator('game-2048'), { lang: 'zh-CN' });
    await expectToShow(page, 'text=新游戏');
  });

  test('each attribute is a property, set before the upgrade or after', async () => {
    const { page, element } = await open('<game-2048 hint="hint"></game-2048>');
    await expectToShow(element, 'role=button[name="Hint"]');
    const read = await element.evaluate((first) => {
      // An element in a template's document is not upgraded until it joins the page.
      const early = document
        .createElement('template')
        .content.ownerDocument.createElement('game-2048');
      Object.assign(early, { seed: 'guest', rows: 5, undo: false, keys: { left: ['j'] } });
      first.replaceWith(early);
      Object.assign(early, { cols: 5, powerUps: true, theme: undefined });
      return [early.rows, early.undo, early.keys, early.theme, early.getAttribute('power-ups')];
    });
    expect(read).toEqual([5, false, { left: ['j'] }, undefined, '']);
    const game = createGame({ seed: 'guest', rules: { rows: 5, cols: 5, powerUps: true } });
    await expectDrawn(element, game);
    await expectToShow(element, 'role=button[name=/Undo/]', 0);
    await element.locator('[data-part="board"]').press('j');
    await expectDrawn(element, reduce(game, { type: 'move', direction: 'left' }));

    const missing = await page.evaluate(() => {
      const game = document.createElement('game-2048');
      const attributes: string[] = Reflect.get(game.constructor, 'observedAttributes');
      const names = attributes.map((name) => name.replace(/-(.)/g, (_, c) => c.toUpperCase()));
      return names.filter((name) => !(name in game));
    });
    expect(missing).toEqual([]);
  });

  test('has a clock that ends the game, and direction buttons', async () => {
    const { page, element } = await open(
      '<game-2048 seed="guest" limit-ms="300" direction-buttons sound vibrate>',
    );
    const [direction = 'up'] = planMoves(guest).moves;
    await page.getByRole('button', { name: direction }).click();
    await expectToShow(element, '[data-reason="ended"]');
  });

  test('in a modal dialog and two shadow roots, it hears the page and follows its language', async () => {
    const { page, element } = await open('<dialog><button>Close</button><div></div></dialog>');
    await page.evaluate(() => {
      let host: Element | null = document.querySelector('div');
      for (const html of ['<div></div>', '<game-2048 seed="guest" keyboard="page">']) {
        const shadow: ShadowRoot | undefined = host?.attachShadow({ mode: 'open' });
        if (shadow) shadow.innerHTML = html;
        host = shadow?.firstElementChild ?? null;
      }
      document.querySelector('dialog')?.showModal();
    });
    await expectDrawn(element, guest);
    const { moves, end } = planMoves(guest, 3);
    for (const move of moves) await page.getByRole('button', { name: 'Close' }).press(KEYS[move]);
    await expectDrawn(element, end);

    await set(page.locator('html'), { lang: 'zh' });
    await expectToShow(element, 'text=新游戏');
    await set(page.locator('dialog div').nth(1), { lang: 'de' });
    await expectToShow(element, '[lang="de"]');
  });

  test.for(['an iframe', 'a popup'])('moved into %s, it plays and animates on', async (where) => {
    const { page, element } = await open(
      '<game-2048 seed="guest" keyboard="page"></game-2048><iframe width="600" height="700"></iframe>',
    );
    const played = await expectToPlay(element, guest);
    const popup = where === 'a popup' ? page.waitForEvent('popup') : undefined;
    await element.evaluate((game, inPopup) => {
      const other = inPopup ? window.open() : document.querySelector('iframe')?.contentWindow;
      other?.document.body.append(game);
    }, !!popup);
    const body = ((await popup) ?? page.frameLocator('iframe')).locator('body');
    const further = await expectToPlay(body, played);

    await set(body.locator('game-2048'), { 'animation-duration': '60000' });
    const [direction = 'up'] = planMoves(further).moves;
    await body.dispatchEvent('keydown', { key: KEYS[direction] });
    const moving = (): Promise<number> =>
      body
        .locator('[data-part="board"]')
        .evaluate((board) => board.getAnimations({ subtree: true }).length);
    await expect.poll(moving).toBeGreaterThan(0);
  });

  test('with no storage key, it keeps Best and Bring back while out of the page', async () => {
    const { page, element } = await open('<game-2048 seed="guest"></game-2048>');
    const played = await expectToPlay(element, guest, 12);
    await page.getByRole('button', { name: 'New game' }).click();
    await element.evaluate(async (game) => {
      game.remove();
      await new Promise(requestAnimationFrame);
      document.body.append(game);
    });
    await expectToShow(element, `[data-part="best"] >> text="${played.state.score}"`);
    await page.getByRole('button', { name: 'Bring back' }).click();
    await expectDrawn(element, played);
  });

  test('has every part that the manual names, and its rule reaches one', async () => {
    const [rules] = blocksUnder(MANUAL, 'Parts', 'css');
    writeFileSync(join(built('tools'), DIST, 'host.css'), rules);
    const { element } = await open(
      '<link rel="stylesheet" href="/host.css"><game-2048 seed="guest" max-moves="1" power-ups timer>',
    );
    await expectToPlay(
      element,
      createGame({ seed: 'guest', rules: { maxMoves: 1, powerUps: true } }),
    );
    const manual = readFileSync(join(CHECKOUT, MANUAL), 'utf8');
    const table = manual.split('## Parts')[1]?.split('```')[0] ?? '';
    const names = [...table.matchAll(/`([a-z\d-]+)`/g)].map(([, name]) => name);
    expect(names.length).toBeGreaterThan(10);
    const found = await element
      .locator('[part]')
      .evaluateAll((nodes) => nodes.flatMap((node) => [...node.part]));
    expect(found).toEqual(expect.arrayContaining(names));
    const style = (part: string, property: string): Promise<string> =>
      element
        .locator(`[part~="${part}"]`)
        .first()
        .evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), property);
    expect(await style('button', 'border-radius')).toBe('999px');
    expect(await style('tile-2', 'background-color')).toBe('rgb(224, 231, 255)');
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
