import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, legalMoves, reduce, serializeGame, type Game } from '@2048/core';
import type { Page } from 'playwright';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { KEYS, planMoves } from './checks/play.js';
import { complaintsOf, whenLive, withChromium } from './checks/visit.js';
import { serve } from './setup/servers.js';

const openPage = withChromium();
const HOUR_MS = 3_600_000;
const CLAIM = '**/api/*/rounds/*';

/** Serves the example for the enclosing suite, with an empty database. */
function serveExample(settings: Record<string, string> = {}): (path: string) => string {
  let folder = '';
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), '2048-prize-'));
    const environment = { DATABASE_URL: `file:${join(folder, 'test.db')}`, ...settings };
    for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  });
  afterAll(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return serve('next', 'production');
}

function button(page: Page, name: string): ReturnType<Page['getByRole']> {
  return page.getByRole('button', { name });
}

async function signIn(page: Page, user: string): Promise<Page> {
  await button(page, `Sign in as ${user}`).click();
  await page.getByText(`Signed in as ${user}`).waitFor();
  return page;
}

async function openAs(user: string, address: string): Promise<Page> {
  const page = await openPage();
  await page.goto(address);
  return signIn(page, user);
}

async function expectScore(page: Page, { state }: Game): Promise<void> {
  await expect.poll(() => page.textContent('[data-part="score"]')).toBe(`Score ${state.score}`);
}

/** Presses Play or Play again, and gives the game that the server dealt. */
async function start(page: Page): Promise<Game> {
  const dealt = page.waitForResponse('**/api/*/rounds');
  await page
    .getByText(/^Play( again)?$/)
    .filter({ visible: true })
    .click();
  const { seed, rules } = await (await dealt).json();
  await expect.poll(() => page.locator('[data-part="tile"]').count()).toBe(2);
  return createGame({ seed, rules });
}

async function play(page: Page, game: Game, limit: number): Promise<Game> {
  const { moves, end } = planMoves(game, limit);
  for (const move of moves) await page.keyboard.press(KEYS[move]);
  await expectScore(page, end);
  return end;
}

/** The seed is the server's, so this tries lines of play until one makes the melon. */
function planMelon(game: Game): { keys: string[]; end: Game } {
  for (let attempt = 0; ; attempt++) {
    const keys: string[] = [];
    let end = game;
    while (end.status === 'playing') {
      const legal = legalMoves(end.state);
      const direction = legal[keys.length < attempt ? keys.length % legal.length : 0] ?? 'up';
      keys.push(KEYS[direction]);
      end = reduce(end, { type: 'move', direction });
    }
    if (end.status === 'won') return { keys, end };
  }
}

async function secondsLeft(page: Page): Promise<number> {
  const [, minutes, seconds] = /(\d):(\d\d)/.exec(await page.getByRole('timer').innerText()) ?? [];
  return Number(minutes) * 60 + Number(seconds);
}

/** The browser logs each request that fails. Any other complaint still fails the test. */
function expectFailedRequests(page: Page): void {
  for (const complaint of complaintsOf(page)) expect(complaint).toMatch(/^Failed to load resource/);
}

describe('a round of 60 seconds', () => {
  const url = serveExample();

  test('a melon wins once, through reloads, and Play again is dealt by the server', async () => {
    const page = await openAs('player-1', url('/prize'));
    const game = await start(page);
    const { keys, end } = planMelon(game);
    for (const key of keys.slice(0, 20)) await page.keyboard.press(key);
    await expect.poll(() => secondsLeft(page)).toBeLessThan(60);
    const before = await secondsLeft(page);
    await page.reload();
    await expectScore(page, reduce(end, { type: 'seek', to: 20 }));
    await expect.poll(() => secondsLeft(page)).toBeLessThanOrEqual(before);
    for (const key of keys.slice(20)) await page.keyboard.press(key);

    await page.getByText(`Verified score: ${end.state.score}`).waitFor();
    const prize = await page.locator('output').innerText();
    expect(prize).toMatch(/A free smoothie\s+[\dA-F]{10}/);
    await page.reload();
    await expect.poll(() => page.locator('output').innerText()).toBe(prize);

    const next = await start(page);
    expect(next.seed).not.toBe(game.seed);
    await play(page, next, 8);
    expect(await secondsLeft(page)).toBeGreaterThan(45);

    await page.getByRole('link', { name: 'Prize' }).click();
    const codes = page.getByRole('region', { name: 'Your prizes' }).locator('code');
    await expect.poll(() => codes.allInnerTexts()).toEqual([/[\dA-F]{10}/.exec(prize)?.[0]]);
  });

  test('the server refuses a game that it did not deal, and another user', async () => {
    const { request } = await openAs('player-1', url('/prize'));
    const { seed, rules } = await (await request.post(url('/api/player-1/rounds'))).json();
    const claim = (game: Game, path = `/api/player-1/rounds/${seed}`) =>
      request.post(url(path), { data: serializeGame(game) });
    const lucky = createGame({ seed: 'lucky', rules });
    const honest = createGame({ seed, rules });
    const early = planMoves(honest, 3).end;

    expect((await claim(lucky)).status()).toBe(422);
    expect((await claim(createGame({ seed, rules, score: 9000 }))).status()).toBe(422);
    expect((await claim(lucky, '/api/player-1/rounds/lucky')).status()).toBe(404);
    expect((await claim(honest, `/api/player-2/rounds/${seed}`)).status()).toBe(403);
    const other = await openAs('player-2', url('/prize'));
    const data = serializeGame(honest);
    const taken = await other.request.post(url(`/api/player-2/rounds/${seed}`), { data });
    expect(taken.status()).toBe(404);

    // A claim closes the round, so a better game that follows it gains nothing.
    expect(await (await claim(early)).json()).toEqual({ score: early.state.score });
    expect(await (await claim(planMelon(honest).end)).json()).toEqual({ score: early.state.score });
  });

  test('each user finds their own game, in this browser and in another', async () => {
    const cells = (page: Page) => page.getByRole('cell').allTextContents();
    async function playAndSave(page: Page, user: string): Promise<string[]> {
      await whenLive(page);
      await page.focus('[data-part="board"]');
      for (const key of Object.values(KEYS)) await page.keyboard.press(key);
      await page.getByRole('button', { name: 'Undo' }).click();
      const held = async () => (await page.request.get(url(`/api/${user}/save`))).text();
      await expect.poll(held).toMatch(/"undos":1/);
      return cells(page);
    }

    const page = await openAs('player-1', url('/saved'));
    expect((await page.request.get(url('/api/player-1/save'))).status()).toBe(404);
    const first = await playAndSave(page, 'player-1');
    await button(page, 'Sign out').click();
    const second = await playAndSave(await signIn(page, 'player-2'), 'player-2');

    const elsewhere = await openAs('player-1', url('/saved'));
    await expect.poll(() => cells(elsewhere)).toEqual(first);
    await button(elsewhere, 'Sign out').click();
    await signIn(elsewhere, 'player-2');
    await expect.poll(() => cells(elsewhere)).toEqual(second);

    const put = async (path: string, data = serializeGame(createGame({ seed: 1 }))) =>
      (await page.request.put(url(path), { data })).status();
    expect(await put('/api/player-2/save?sequence=1')).toBe(409);
    expect(await put('/api/player-2/save')).toBe(400);
    expect(await put('/api/player-2/save?sequence=999', 'no save')).toBe(422);
    expect(await put('/api/player-2/save?sequence=999', ' '.repeat(1_000_001))).toBe(413);
    expect(await put('/api/player-1/save?sequence=999')).toBe(403);
    expect((await page.request.get(url('/api/player-1/save'))).status()).toBe(403);
    expectFailedRequests(page);
  });
});

describe('a round of 4 seconds', () => {
  const url = serveExample({ ROUND_SECONDS: '4' });

  test.for([-1, 1])('ends on time on a device that is %i hours out', async (hours) => {
    const page = await openAs('player-1', url('/prize'));
    await page.clock.setSystemTime(Date.now() + hours * HOUR_MS);
    const end = await play(page, await start(page), 12);
    expect(await secondsLeft(page)).toBeLessThanOrEqual(4);
    await page.getByText(`Verified score: ${end.state.score}`).waitFor();
  });

  test('a failed deal or claim can be retried, and only moves that came in time count', async () => {
    const page = await openAs('player-1', url('/prize'));
    await page.route('**/api/*/rounds', (route) => route.abort(), { times: 1 });
    await page.getByRole('link', { name: 'Play' }).click();
    await page.getByText('could not').waitFor();
    const isCause = (complaint: string) => complaint.includes('The server could not be reached.');
    expect(complaintsOf(page).filter(isCause)).toHaveLength(1);

    const game = await start(page);
    const dealtAt = Date.now();
    await page.route(CLAIM, (route) =>
      route.request().method() === 'POST' ? route.abort() : route.continue(),
    );
    const end = await play(page, game, 12);
    await page.getByText('The server could not be reached.').waitFor();

    // The round, and the server's two seconds of grace.
    await page.waitForTimeout(dealtAt + 6000 - Date.now());
    const data = serializeGame(planMelon(game).end);
    const late = await page.request.put(url(`/api/player-1/rounds/${game.seed}`), { data });
    expect(late.status()).toBe(204);
    await page.unroute(CLAIM);
    await button(page, 'Claim again').click();
    await page.getByText(`Verified score: ${end.state.score}`).waitFor();
    expect(await page.locator('output').innerText()).not.toContain('free');
    expectFailedRequests(page);
  });
});
