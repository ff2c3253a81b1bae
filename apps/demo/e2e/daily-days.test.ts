import { createGame, serializeGame, type Game } from '@2048/core';
import { expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { nextMove, play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { nearlyLost } from './endgame.js';
import { pressOn } from './my-games.js';
import { storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

const seedOn = (day: number): string => `daily-2026-12-${day}`;
const noonOn = (day: number): string => `2026-12-${day}T12:00Z`;
const ending = nearlyLost(seedOn(26));
const [lastMove, ended] = nextMove(ending);

/** Opens the daily game on a day in December, with a streak of 3 up to the 25th. */
function arriveOn(day: number, game?: Game): Promise<Visitor> {
  return arrive({
    hand: 'touch',
    url: `${SITE}#daily`,
    stored: { ...(game && storedGame(game, 'daily')), '2048:daily': fixture('daily-v1.json') },
    time: noonOn(day),
  });
}

async function turnTo(day: number, { page }: Visitor): Promise<void> {
  await page.clock.setFixedTime(noonOn(day));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

test('a tab left open since yesterday shows the game that was played today, and deals no other', async () => {
  const stale = await arriveOn(25);
  await stale.page.goto(`${SITE}#`);
  await stale.sees('Best');
  await turnTo(26, stale);
  const other = await stale.openTab();
  await other.page.evaluate(
    (save) => localStorage.setItem('2048:game:daily', save),
    serializeGame(ended),
  );
  await expect.poll(() => stale.stored('2048:game:daily')).toBe(serializeGame(ended));
  await stale.page.bringToFront();
  await stale.press(/^Mode/, 'Daily game');
  await stale.seesGame(ended);
  await stale.page.reload();
  await stale.seesGame(ended);
});

test('days later it is today’s game and today’s streak, and the old game is kept', async () => {
  const visitor = await arriveOn(28, ending);
  await visitor.seesGame(play(seedOn(28), 0));
  await visitor.sees('Streak 0');
  await visitor.press('Menu', 'My games', 'Resume');
  await visitor.sees('Loaded game');
  await visitor.seesGame(ending);
});

test('a game that is finished after the next day’s end extends no streak', async () => {
  const visitor = await arriveOn(26, ending);
  await visitor.sees('Streak 3');
  await turnTo(28, visitor);
  await visitor.sees('no longer counts');
  await visitor.move(lastMove);
  await visitor.sees('Longest streak: 7');
  await visitor.sees('Streak 0');
});

test('Play today’s asks, and yesterday’s game can still be finished for the streak', async () => {
  const visitor = await arriveOn(27, ending);
  await visitor.press('Play today’s', 'Finish it first');
  await visitor.seesPanel(null);
  await visitor.seesGame(ending);
  await visitor.press('Play today’s');
  await visitor.seesPanel('Leave this game?');
  await visitor.press('Play today’s');
  await visitor.move(nextMove(play(seedOn(27), 0))[0]);
  await visitor.seesGame(play(seedOn(27), 1));

  await visitor.press('Menu', 'My games');
  await pressOn(visitor, 'Dec 26', 'Resume');
  await visitor.move(lastMove);
  await visitor.sees('Streak 4');
  await visitor.press('Play today’s');
  await visitor.seesGame(play(seedOn(27), 1));
});

test('a clock that was once a year ahead locks neither the game nor the streak', async () => {
  const visitor = await arrive({
    url: `${SITE}#daily`,
    stored: {
      ...storedGame(play('daily-2027-12-26', 20), 'daily'),
      '2048:daily': '{"version":1,"data":{"lastDay":21178,"length":1,"longest":1}}',
    },
    time: noonOn(26),
  });
  await visitor.seesGame(play(seedOn(26), 0));
  await visitor.sees('Streak 0');
});

test('there is no way round the lock of a daily game that is won but not over', async () => {
  const winning = createGame({
    seed: seedOn(26),
    board: [
      [1024, 1024, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ],
  });
  const save = serializeGame(play(seedOn(26), 30));
  const counted = {
    rows: 4,
    cols: 4,
    preset: 'classic',
    id: `4x4-classic:${seedOn(26)}`,
    score: 20_000,
    won: true,
  };
  const data = {
    totals: [],
    recent: [{ ...counted, time: Date.parse(noonOn(26)), tile: 2048, save }],
    marks: [{ ...counted, slot: 'daily' }],
  };
  const visitor = await arrive({
    hand: 'touch',
    url: `${SITE}#daily`,
    stored: {
      ...storedGame(winning, 'daily'),
      '2048:statistics': JSON.stringify({ version: 1, data }),
    },
    time: noonOn(26),
  });
  const { page } = visitor;
  const copying = page.getByRole('button', {
    name: /^(Replay|Review|Practi[cs]e|Share|Save|Copy (board|.*link)|Delete|Hint)/,
    disabled: false,
  });
  const open = (entry: object, fragment: string): Promise<void> =>
    page.evaluate(
      ([state, url]) => {
        history.pushState(state, '', url);
        dispatchEvent(new PopStateEvent('popstate'));
      },
      [{ panel: null, depth: 0, save: '', ...entry }, `${SITE}#${fragment}`] as const,
    );

  await visitor.move('left');
  await visitor.button('Keep playing').waitFor();
  for (const [panel, title] of Object.entries({
    menu: 'Menu',
    statistics: 'Statistics',
    share: 'Share',
    games: 'My games',
  })) {
    await open({ panel, depth: 1 }, 'daily');
    await visitor.seesPanel(title);
    expect.soft(await copying.allTextContents(), panel).toEqual([]);
  }

  for (const screen of ['replay', 'review', 'practice']) {
    await open({}, 'daily');
    await page.locator('.screen').waitFor();
    await open({ save }, screen);
    await page.locator('.dead-end').getByText('once it is over').waitFor();
  }
});
