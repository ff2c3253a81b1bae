import { createGame, toBoard, type Board } from '@2048/core';
import { expect, onTestFinished, test } from 'vitest';
import { KEYS, planMoves, readDrawnBoard } from './checks/play.js';
import { launchFirefox } from '../scripts/firefox.js';
import { serve } from './setup/servers.js';

const url = serve('tarballs with npm', 'production');

// The time limit leaves room to install Firefox.
test('Firefox plays a game to its end, keeps it and starts another', async () => {
  const browser = await launchFirefox();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const complaints: unknown[] = [];
  page.on('pageerror', (error) => complaints.push(error));
  const textOf = (selector: string): Promise<string> =>
    page.$eval(selector, (element) => element.textContent);
  const drawn = (): Promise<Board> => page.$eval('[data-part="board"]', readDrawnBoard);

  const { moves, end } = planMoves(createGame({ seed: 'guest' }));
  await page.goto(url('/'));
  await page.locator('[data-part="board"]').click();
  for (const move of moves) await page.keyboard.press(KEYS[move]);

  await expect.poll(drawn).toEqual(toBoard(end.state));
  expect(await textOf('output')).toBe(`${moves.length}`);
  expect(await textOf('[data-part="overlay"]')).toContain('Game over');
  expect((await textOf('[data-part="score"]')).replaceAll(/\D/g, '')).toBe(`${end.state.score}`);

  await page.reload();
  await expect.poll(drawn).toEqual(toBoard(end.state));
  await page.locator('[data-part="overlay"] button').click();
  await page.waitForSelector('[data-status="playing"]');
  expect(complaints).toEqual([]);
}, 300_000);
