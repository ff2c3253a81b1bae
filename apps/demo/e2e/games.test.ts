import { parseGame, reduce, type Game } from '@2048/core';
import { expect, test } from 'vitest';
import { challengeFragment } from '../src/games/links/links.js';
import { fixture } from '../test/fixture.js';
import { nextMove, play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { violationsOn } from './axe.js';
import {
  cardOf,
  pressOn,
  released,
  releasedSecond,
  SECOND_VISIT,
  seesCards,
  seesScores,
} from './my-games.js';
import { storedGame, storedSettings } from './stored.js';

const mine = play('mine', 40);

function scoreOf({ state }: Game): string {
  return state.score.toLocaleString('en');
}

test('My games has every kind of game, to resume, watch or save', async () => {
  const visitor = await arrive({ hand: 'touch', stored: released });
  await visitor.press('Menu', 'My games');
  await seesCards(visitor, 8);
  const save = await visitor.download(() => pressOn(visitor, '58 moves', 'Save to a file'));
  expect(parseGame(save)).toEqual(parseGame(released['2048:game:4x4-classic:replaced']!));
  await pressOn(visitor, '58 moves', 'Review');
  await visitor.page.waitForURL(/#review$/);
  await visitor.page.goBack();

  await pressOn(visitor, '58 moves', 'Resume');
  await visitor.seesPanel(null);
  await visitor.sees(/Score\s*440/);
  expect(await visitor.board()).toHaveLength(4);
  await visitor.press('Menu', 'My games');
  await seesCards(visitor, 8);
  await pressOn(visitor, '26 moves', 'Resume');
  await expect.poll(() => visitor.page.url()).toContain('#challenge=');
  await visitor.sees(/Score\s*72/);
});

test('deleting asks first, takes only that game, and shows in another tab', async () => {
  const visitor = await arrive({ hand: 'touch', stored: released });
  const other = await visitor.openTab();
  await other.press('Menu', 'My games');
  await visitor.page.bringToFront();
  await visitor.press('Menu', 'My games');
  await seesCards(visitor, 8);
  await cardOf(visitor, '58 moves').getByRole('button', { name: 'Delete' }).dblclick();
  for (const [index, words] of ['37 moves', '15 moves', 'Loaded'].entries()) {
    await pressOn(visitor, words, 'Delete');
    await pressOn(visitor, words, 'Delete for good');
    // The cards move up when one goes, and a tap that was aimed before that would miss.
    await seesCards(visitor, 7 - index);
  }
  await seesCards(other, 5);
  await visitor.page.reload();
  await seesCards(visitor, 5);
  expect(await cardOf(visitor, '58 moves').count()).toBe(1);
});

test('a loaded game outlasts playing on from a replay and starting over', async () => {
  const loaded = play('loaded', 50);
  const visitor = await arrive({
    url: `${SITE}#${fixture('replay-v1.txt')}`,
    stored: storedGame(loaded, 'loaded'),
  });
  await visitor.page.getByRole('slider').fill('20');
  await visitor.press('Play on from here', 'Try again', 'Menu', 'My games');
  await pressOn(visitor, '50 moves', 'Resume');
  await visitor.seesGame(loaded);
});

test('a stuck game that a power-up can rescue is still in play, and can be resumed', async () => {
  const stuck = play('stuck', Infinity, { powerUps: true });
  const stored = storedGame(stuck, '4x4-classic+power-ups');
  const visitor = await arrive({ hand: 'touch', stored });
  await visitor.press('Menu', 'My games');
  await visitor.sees('Unfinished');
  await visitor.press('Resume');
  await visitor.seesGame(stuck);
});

test('a challenge is resumed with its score to beat', async () => {
  const visitor = await arrive({ hand: 'touch', url: `${SITE}#${await challengeFragment(mine)}` });
  await visitor.move(nextMove(play('mine', 0))[0]);
  await visitor.press('My game', 'Menu', 'My games', 'Resume');
  await visitor.sees(`To beat ${scoreOf(mine)}`);
  await visitor.seesGame(play('mine', 1));
});

test('My games sorts, filters, and marks records, autoplayed and unfinished games', async () => {
  const visitor = await arrive({ hand: 'touch', stored: releasedSecond, time: SECOND_VISIT });
  const choose = (label: string, option: string): Promise<unknown> =>
    visitor.page.getByLabel(label, { exact: true }).selectOption(option);
  await visitor.press('Menu', 'My games');
  await seesCards(visitor, 12);
  expect(await violationsOn(visitor.page)).toEqual([]);
  await choose('Sort by', 'Score');
  await choose('Mode', 'Classic');
  await choose('Size', '4×4');
  await seesScores(visitor, 2056, 1296, 972, 440, 144, 44, 4);
  expect(await cardOf(visitor, '175 moves').locator('.marks').textContent()).toEqual(
    expect.stringMatching(/^Dec 26 1:\d\d Record $/),
  );
  expect(await cardOf(visitor, '16 moves').textContent()).toContain('Autoplayed Unfinished');
  await choose('Mode', 'Daily');
  const titles = visitor.page.locator('.game-card h3');
  await expect
    .poll(() => titles.allTextContents())
    .toEqual([26, 25, 27].map((day) => `Daily · Dec ${day}`));
  await choose('Mode', 'All modes');
  await choose('Size', '5×5');
  await choose('Sort by', 'Time');
  await expect
    .poll(() => visitor.page.locator('.game-card').first().textContent())
    .toContain('2:04.4');
});

test('a game that is left counts once, and deleting it takes it from the statistics and from Best', async () => {
  const [left, undone] = [play('left', 120), play('undone', 60)];
  const visitor = await arrive({
    hand: 'touch',
    stored: {
      ...storedGame(left),
      ...storedGame(reduce(undone, { type: 'seek', to: 40 }), '4x4-classic:replaced'),
    },
  });
  for (let times = 0; times < 4; times++) {
    await visitor.press('Menu', 'My games', 'Bring back');
    await visitor.seesPanel(null);
  }
  await visitor.press('Menu', 'Statistics');
  await visitor.sees('Games 2');
  await visitor.press('Back', 'My games');
  await pressOn(visitor, '120 moves', 'Delete');
  await pressOn(visitor, '120 moves', 'Delete for good');
  await seesScores(visitor, undone.state.score);
  await visitor.page.reload();
  await visitor.press('Back', 'Statistics');
  await visitor.sees('Games 1');
  await visitor.press('Close');
  await visitor.sees(`Best ${scoreOf(undone)}`);
});

test('on a small phone no filter is cut short, in any language', async () => {
  const visitor = await arrive({ hand: 'touch', stored: releasedSecond, time: SECOND_VISIT });
  const { page } = visitor;
  await visitor.press('Menu', 'My games');
  for (const language of ['ar', 'de', 'es', 'fr', 'ja', 'ko', 'pt-BR', 'ru', 'zh-CN']) {
    await page.evaluate(
      (entries) => void Object.assign(localStorage, entries),
      storedSettings({ language }),
    );
    await page.reload();
    await page.locator(`html[lang=${language}] .filters`).waitFor();
    const cutShort = await page.locator('.filters select').evaluateAll((selects) =>
      selects.flatMap((select) => {
        const { width, right, left } = select.getBoundingClientRect();
        select.style.width = 'max-content';
        const fits = width + 1 > select.getBoundingClientRect().width && left >= 0 && right <= 360;
        return fits ? [] : select.ariaLabel;
      }),
    );
    expect([language, cutShort]).toEqual([language, []]);
  }
});
