import { createGame } from '@2048/core';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { twiceTurned } from './endgame.js';
import { storedGame, storedSettings } from './stored.js';

/**
 * The words under 11 px and the controls under 44 px. A board's cells are as large as it allows. A lesson's
 * whole card is its button, and its steps are one strip, in which axe holds each to 24 px.
 */
function tooSmallOn(page: Page): Promise<string[]> {
  const scope = page.locator('dialog[open], main:not(:has(dialog[open]))');
  return scope.locator('*').evaluateAll((all) =>
    all.flatMap((element) => {
      const target = element.closest('label, .lesson-card, .steps') ?? element;
      const { width, height } = target.getBoundingClientRect();
      if (width <= 1 || element.closest('[data-part=board], .g2048-tile')) return [];
      const hasWords = [...element.childNodes].some(
        (node) => node instanceof Text && node.data.trim(),
      );
      const font = parseFloat(getComputedStyle(element).fontSize);
      const isControl = element.matches('button, a, input, select, textarea, summary');
      const small = (hasWords && font < 11) || (isControl && Math.min(width, height) < 43.9);
      return small ? [`${width}×${height}, ${font} px: ${element.outerHTML.slice(0, 120)}`] : [];
    }),
  );
}

test('at 360 px no words are under 11 px, and no control is under 44 px', async () => {
  const visitor = await arrive({
    hand: 'touch',
    stored: {
      ...storedGame(play('mine', 120, { powerUps: true }), '4x4-classic+power-ups'),
      ...storedGame(twiceTurned, 'loaded'),
      ...storedSettings({ mode: 'power-ups', undo: 'three', directionButtons: true }),
      '2048:statistics': fixture('statistics-v1.json'),
    },
  });
  const { page } = visitor;
  async function check(ready: string, ...way: (string | RegExp)[]): Promise<void> {
    await visitor.press(...way);
    await page.locator(ready).first().waitFor();
    expect.soft(await tooSmallOn(page), ready).toEqual([]);
  }

  await check('[data-part=comparison]', 'Hint');
  await check('.question', 'Autoplay');
  await check('.mode-card', 'Keep my game', /^Mode/);
  await check('.menu', 'Close', 'Menu');
  await check('.swatches', 'Settings');
  await check('.key-catcher', 'Change keys', 'Add a key for “Up”');
  await check('.records .button', 'Close', 'Menu', 'Statistics');
  await check('.game-card', 'Back', 'My games');
  await check('input.field', 'Back', 'Share');
  await check('.key-list', 'Back', 'How to play');
  await check('.step', 'Back', 'Embed');
  await visitor.press('Back', 'My games', 'Load a game');
  await page.locator('textarea').fill(fixture('replay-v1.txt'));
  await check('.preview');
  await check('.moments', 'Review');
  await page.goto(`${SITE}#loaded`);
  await check('.summary');
  await page.goto(SITE);
  await check('text=Best try', 'Menu', 'Practice');
  await check('text=Paste', 'Edit board');
  await page.goto(`${SITE}#learn`);
  await check('.contents');
  await check('.exercise', 'Start');
  await page.goto(`${SITE}#puzzles`);
  await check('text=Easy');
  await visitor.move('left', 'down');
  await check('.says strong');
  await page.goto(`${SITE}#daily`);
  await check('text=Streak');
  await page.goto(`${SITE}#${fixture('challenge-v1.txt')}`);
  await check('[data-cols="5"]');
});

test('the figures’ font needs no request, shifts nothing, and fits every tile', async () => {
  const board = [0, 5, 10, 15].map((row) => [1, 2, 3, 4, 5].map((col) => 2 ** (row + col)));
  const fonts: string[] = [];
  const { page } = await arrive({
    hand: 'touch',
    url: `${SITE}#loaded`,
    stored: storedGame(createGame({ seed: 1, board, rules: { rows: 4, cols: 5 } }), 'loaded'),
    prepare: async (each) =>
      each.on(
        'request',
        (request) => request.resourceType() === 'font' && fonts.push(request.url()),
      ),
  });
  const faces = await page.evaluate(async () =>
    [...(await document.fonts.ready)].map(({ family, status }) => `${family} ${status}`),
  );
  expect([faces, fonts]).toEqual([['Figures loaded'], []]);

  const shares = await page.locator('[data-part=tile]').evaluateAll((tiles) =>
    tiles.map((tile) => {
      const digits = new Range();
      digits.selectNodeContents(tile);
      return digits.getBoundingClientRect().width / tile.clientWidth;
    }),
  );
  expect(shares).toHaveLength(20);
  expect(Math.max(...shares)).toBeLessThan(0.92);

  // Both are measured at one moment, since the game's summary moves the page when it comes.
  const [withFont, without] = await page
    .locator('.masthead, .bar, [data-part=board], .below')
    .evaluateAll((all) => {
      const boxes = (): unknown[] => all.map((each) => each.getBoundingClientRect().toJSON());
      const before = boxes();
      document.documentElement.style.setProperty('--figures', 'var(--font)');
      return [before, boxes()];
    });
  expect(without).toEqual(withFont);
});
