import { expect, test } from 'vitest';
import { challengeFragment } from '../src/games/links/links.js';
import { justBefore, nearlyOver, nextMove, play } from '../test/games.js';
import { arrive, NOON, SITE } from './arrive.js';
import { cardOf } from './my-games.js';
import { storedGame, storedSettings } from './stored.js';

test.each([
  ['time-attack', {}],
  ['sprint-512', { target: 512 }],
] as const)(
  '%s has no aids, cannot be copied, and ends when it is put aside',
  async (mode, rules) => {
    const game = play('race', 20, rules);
    const stored = { ...storedSettings({ mode }), ...storedGame(game, `4x4-classic+${mode}`) };
    const visitor = await arrive({ hand: 'touch', stored, time: NOON });
    const { page } = visitor;
    const moved = await visitor.playOn(game);
    for (const key of ['u', 't']) await page.keyboard.press(key);
    await visitor.seesGame(moved);
    expect(await visitor.button(/Undo|Redo|Hint|Autoplay/).count()).toBe(0);

    await visitor.press('Menu');
    await visitor.seesPanel('Menu');
    for (const button of await page.getByRole('button', { name: /Review|Practi|Share/ }).all())
      expect([await button.isDisabled(), await button.getAttribute('title')]).toEqual([
        true,
        expect.stringContaining('once it is over'),
      ]);
    for (const screen of ['replay', 'review', 'practice']) {
      await page.goto(`${SITE}#${screen}`);
      await page.locator('.dead-end').getByText('once it is over').waitFor();
    }

    await visitor.press('My game', 'New game', 'Menu', 'My games');
    await cardOf(visitor, '21 moves').getByRole('button', { name: 'Review' }).waitFor();
    expect(await page.getByRole('button', { name: /Bring back/ }).count()).toBe(0);
    expect(await visitor.button('Resume').count()).toBe(0);
  },
);

test('a countdown goes on while another screen is shown, and its game is then listed as over', async () => {
  const visitor = await arrive({
    hand: 'touch',
    stored: storedSettings({ mode: 'time-attack' }),
    time: NOON,
  });
  await visitor.move('left', 'down');
  await visitor.press('Mode: Time attack', 'Classic');
  await visitor.page.clock.setFixedTime(NOON + 100_000);
  await visitor.press('Mode: Classic', 'Time attack');
  await visitor.sees('Time left 1:20');
  await visitor.press('Mode: Time attack', 'Classic');
  await visitor.sees('Swipe to join');
  await visitor.page.clock.setFixedTime(NOON + 200_000);
  await visitor.page.reload();
  await visitor.press('Menu', 'My games');
  await cardOf(visitor, '3:00').getByRole('button', { name: 'Review' }).waitFor();
});

test.each([
  ['while the page is closed', 200_000],
  ['while Statistics is open', 100_000],
])('a time attack that runs out %s counts, with its screen never reopened', async (_, awayMs) => {
  const game = play('race', 5);
  const stored = {
    ...storedSettings({ mode: 'time-attack' }),
    ...storedGame(game, '4x4-classic+time-attack'),
  };
  const visitor = await arrive({ hand: 'touch', stored, time: NOON });
  const { page } = visitor;
  await visitor.playOn(game);
  await visitor.press('Mode: Time attack', 'Classic', 'Menu', 'My games');
  await visitor.sees('6 moves');
  await page.goto(`${SITE}icon.svg`);
  await page.clock.setFixedTime(NOON + awayMs);
  await page.goto(SITE);
  await visitor.press('Menu', 'Statistics');
  if (awayMs < 180_000) await visitor.sees('Finish a game');
  await page.clock.setFixedTime(NOON + 200_000);
  await visitor.sees('Games 1');
});

test('a sprint’s clock runs through a closed page', async () => {
  const rules = { rows: 5, cols: 5, target: 512 };
  const last = justBefore(512, 'frozen', rules);
  const earlier = play('frozen', last.length - 1, rules);
  const settings = storedSettings({ rows: 5, cols: 5, mode: 'sprint-512' });
  const visitor = await arrive({
    stored: { ...settings, ...storedGame(earlier, '5x5-classic+sprint-512') },
    time: NOON,
  });
  await visitor.playOn(earlier);
  await visitor.page.goto(`${SITE}icon.svg`);
  await visitor.page.clock.setFixedTime(NOON + 90_000);
  await visitor.page.goto(SITE);
  await visitor.playOn(last);
  await visitor.sees('Best 1:30.0');
});

test('a challenge counts, but sets no record', async () => {
  const [mine, ending] = [play('mine', 40), nearlyOver('known')];
  const visitor = await arrive({
    hand: 'touch',
    url: `${SITE}#${await challengeFragment(ending)}`,
    stored: {
      ...storedGame(mine),
      ...storedGame(ending, 'challenge:4x4-2048-0.1-merges-"known"'),
    },
  });
  await visitor.move(nextMove(ending)[0]);
  await visitor.sees('Game over');
  await visitor.press('My game');
  await visitor.sees(`Best ${mine.state.score}`);
  await visitor.press('Menu', 'Statistics');
  await visitor.sees('Games 1');
  await expect
    .poll(() => visitor.page.locator('.records td').first().innerText())
    .toBe(`${mine.state.score}`);
});

test('a challenge on today’s daily tiles leads to the daily game, and tomorrow it is a challenge', async () => {
  const url = `${SITE}#${await challengeFragment(play('daily-2026-12-25', Infinity))}`;
  const visitor = await arrive({ url, time: NOON });
  await visitor.sees('Daily · Dec 25');
  expect(visitor.page.url()).toBe(`${SITE}#daily`);
  const later = await arrive({ url, time: '2026-12-26T12:00Z' });
  await later.sees('To beat');
});
