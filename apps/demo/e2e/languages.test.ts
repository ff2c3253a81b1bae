import type { Response, Route } from 'playwright';
import { expect, test } from 'vitest';
import { nextMove, play } from '../test/games.js';
import { arrive } from './arrive.js';
import { storedGame, storedSettings } from './stored.js';

const game = play('abroad', 122);

test('an Austrian browser gets German, with its numbers, and fetches no other language', async () => {
  const scripts: Response[] = [];
  const visitor = await arrive({
    locale: 'de-AT',
    stored: storedGame(game),
    prepare: async (page) =>
      page.on('response', (response) => {
        if (response.url().endsWith('.js')) scripts.push(response);
      }),
  });
  expect(game.state.score).toBeGreaterThan(999);
  await visitor.sees(`Punkte ${game.state.score.toLocaleString('de')}`);
  const fetched = (await Promise.all(scripts.map((script) => script.text()))).join('');
  expect(['Neues Spiel', 'Nueva partida'].map((word) => fetched.includes(word))).toEqual([
    true,
    false,
  ]);
});

test('Arabic turns the page but not the board, and Russian turns it back', async () => {
  const visitor = await arrive({ hand: 'touch', locale: 'ar-EG', stored: storedGame(game) });
  const { page } = visitor;
  const leftOf = async (selector: string): Promise<number> =>
    (await page.locator(selector).first().boundingBox())?.x ?? NaN;
  expect(await leftOf('h1')).toBeGreaterThan(await leftOf('[data-part=score]'));
  expect(await leftOf('[data-part=tile][data-col="0"]')).toBeLessThan(40);
  const [direction, moved] = nextMove(game);
  await visitor.move(direction);
  await visitor.seesGame(moved);

  await visitor.press('القائمة', 'الإعدادات');
  await visitor.select('اللغة', 'Русский');
  await visitor.sees('Переводы написаны моделью ИИ.');
  expect(await page.locator('html[lang=ru][dir=ltr]').count()).toBe(1);
  await visitor.press('Назад', 'Мои игры');
  await visitor.sees('123 хода');
});

test('while a catalogue is slow to come, the game can be played in English', async () => {
  const held: Route[] = [];
  const visitor = await arrive({
    stored: { ...storedGame(game), ...storedSettings({ language: 'de' }) },
    prepare: (page) => page.route('**/de-*.js', (route) => void held.push(route)),
  });
  await visitor.sees('Use the arrow keys');
  const [direction, moved] = nextMove(game);
  await visitor.move(direction);
  await expect.poll(() => held).toHaveLength(1);
  await held[0]?.continue();
  await visitor.sees('Punkte');
  await visitor.seesGame(moved);
});
