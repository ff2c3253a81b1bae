import { reduce, type Game } from '@2048/core';
import { expect, test } from 'vitest';
import { challengeFragment } from '../src/games/links/links.js';
import { fixture } from '../test/fixture.js';
import { nearlyOver, nextMove, play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { cardOf, countedScores, pressOn, released, seesCards } from './my-games.js';
import { storedGame } from './stored.js';

const mine = play('mine', 40);

function scoreOf({ state }: Game): string {
  return state.score.toLocaleString('en');
}

test('My games has every kind of game, to resume, watch or save', async () => {
  const visitor = await arrive({ hand: 'touch', stored: released });
  await visitor.press('Menu', 'My games');
  await seesCards(visitor, 8);
  const save = released['2048:game:4x4-classic:replaced'];
  expect(await visitor.download(() => pressOn(visitor, '58 moves', 'Save to a file'))).toBe(save);
  await pressOn(visitor, '58 moves', 'Watch');
  await visitor.page.locator('.replay').waitFor();
  await visitor.page.goBack();

  await pressOn(visitor, '58 moves', 'Resume');
  await visitor.seesPanel(null);
  await expect.poll(() => visitor.stored('2048:game:4x4-classic')).toBe(save);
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
  await cardOf(visitor, '58 moves').getByRole('button', { name: 'Delete' }).dblclick();
  for (const words of ['37 moves', '15 moves', 'Loaded']) {
    await pressOn(visitor, words, 'Delete');
    await pressOn(visitor, words, 'Delete for good');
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
  await visitor.press('Play on from here', 'Start over', 'Menu', 'My games');
  await pressOn(visitor, '50 moves', 'Resume');
  await visitor.seesGame(loaded);
});

test('a stuck game that a power-up can rescue is still in play, and can be resumed', async () => {
  const stuck = play('stuck', Infinity, { powerUps: true });
  const stored = storedGame(stuck, '4x4-classic+power-ups');
  const visitor = await arrive({ hand: 'touch', stored });
  await visitor.press('Menu', 'My games');
  await visitor.sees('In play');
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

test('persistent storage is asked for once, when a game is worth keeping', async () => {
  const visitor = await arrive({
    stored: storedGame(play('kept', 8)),
    prepare: (page) =>
      page.addInitScript(() => {
        navigator.storage.persist = async (): Promise<boolean> => {
          sessionStorage.setItem('asked', `${sessionStorage.getItem('asked') ?? ''}!`);
          return false;
        };
      }),
  });
  const asked = [];
  for (const moves of [8, 9, 10]) {
    await visitor.move(nextMove(play('kept', moves))[0]);
    await visitor.seesGame(play('kept', moves + 1));
    asked.push(await visitor.page.evaluate(() => sessionStorage.getItem('asked')));
  }
  expect(asked).toEqual([null, '!', '!']);
});

test('each game counts once, with one score: left by Bring back, with moves undone, or on a shared seed', async () => {
  const [left, undone] = [play('left', 120), play('undone', 60)];
  const daily = nearlyOver('daily-2026-12-26');
  const [lastMove, ended] = nextMove(daily);
  const visitor = await arrive({
    hand: 'touch',
    stored: {
      ...storedGame(left),
      ...storedGame(reduce(undone, { type: 'seek', to: 40 }), '4x4-classic:replaced'),
      ...storedGame(daily, 'daily'),
      ...storedGame(daily, `challenge:4x4-2048-0.1-merges-"${daily.seed}"`),
    },
    time: '2026-12-26T12:00Z',
  });
  for (let times = 0; times < 4; times++) {
    await visitor.press('Menu', 'Bring back');
    await visitor.seesPanel(null);
  }
  const screens = { 'To beat': await challengeFragment(daily), Streak: 'daily' };
  for (const [title, fragment] of Object.entries(screens)) {
    await visitor.page.goto(`${SITE}#${fragment}`);
    await visitor.sees(title);
    await visitor.move(lastMove);
    await visitor.seesGame(ended);
  }
  expect(await countedScores(visitor)).toEqual([ended, ended, undone, left].map(scoreOf));
  await visitor.press('Back', 'My games');
  await visitor.sees(`${scoreOf(undone)} · 60 moves`);
});
