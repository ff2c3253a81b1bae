// What the site leaves out of sight until it is asked for.
import { describe, expect, test } from 'vitest';
import { justBefore, play } from '../test/games.js';
import { arrive, HANDS } from './arrive.js';
import { storedGame, storedSettings } from './stored.js';

const COACH = 'There is a coach';

test('the menu has nine entries, and Embed in its footer', async () => {
  const visitor = await arrive({ stored: storedGame(play('mine', 40)) });
  await visitor.press('New game', 'Menu');
  await visitor.seesPanel('Menu');
  const namesIn = (selector: string): Promise<string[]> =>
    visitor.page.locator(selector).getByRole('button').allTextContents();
  expect((await namesIn('.panel-body > :not(footer)')).join(', ')).toBe(
    'Lessons, Puzzles, How to play, Review, Practice, Share, My games, Statistics, Settings',
  );
  expect(await namesIn('dialog footer')).toEqual(['Embed']);
});

test('size and rules are set only in Modes, and undos and the language only in Settings', async () => {
  const visitor = await arrive();
  const groups = visitor.page.locator('dialog legend');
  await visitor.press('Mode: Classic');
  await expect.poll(() => groups.allTextContents()).toEqual(['Rows', 'Columns', 'Rules']);
  await visitor.press('Close', 'Menu', 'Settings');
  await expect
    .poll(() => groups.allTextContents())
    .toEqual(['Undos in a game', 'Theme', 'Animation']);
  const language = visitor.page.getByRole('combobox', { name: 'Language' });
  expect(await language.locator('option').count()).toBe(11);
});

describe.each(HANDS)('by %s', (hand) => {
  test('Autoplay comes with the first hint, and leaves Hint where it was', async () => {
    const visitor = await arrive({ hand });
    const place = await visitor.button('Hint').boundingBox();
    expect(await visitor.button(/Autoplay/).count()).toBe(0);
    await visitor.press('Hint');
    await visitor.button('Autoplay').waitFor();
    expect(await visitor.button('Hint').boundingBox()).toEqual(place);
  });

  test('Power-ups says how they are earned, and shows it when one is', async () => {
    const before = justBefore(256, 'frozen', { rows: 5, cols: 5, powerUps: true });
    const visitor = await arrive({
      hand,
      stored: {
        ...storedSettings({ rows: 5, cols: 5, mode: 'power-ups' }),
        ...storedGame(before, '5x5-classic+power-ups'),
      },
    });
    await visitor.sees(/256.*512/);
    await visitor.playOn(before);
    await visitor.page.locator('.power-ups .g2048-notice.g2048-primary').waitFor();
  });
});

test('New game looks like any other button', async () => {
  const visitor = await arrive();
  const colourOf = (name: string): Promise<string> =>
    visitor.button(name).evaluate((button) => getComputedStyle(button).backgroundColor);
  expect(await colourOf('New game')).toBe(await colourOf('Menu'));
});

test('a new visitor is told of the coach after a few moves, and never again', async () => {
  const game = play('mine', 2);
  const visitor = await arrive({ stored: storedGame(game) });
  const { page } = visitor;
  await visitor.sees('Use the arrow keys');
  const moved = await visitor.playOn(game);
  await visitor.sees(COACH);
  await page.reload();
  await visitor.playOn(moved);
  await visitor.sees('Use the arrow keys');
  expect(await page.getByText(COACH).count()).toBe(0);
});
