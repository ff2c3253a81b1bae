import { reduce, serializeGame, type Game } from '@2048/core';
import { text } from 'node:stream/consumers';
import type { Locator } from 'playwright';
import { expect, test } from 'vitest';
import { challengeFragment } from '../src/shared/links/links.js';
import { fixture } from '../test/fixture.js';
import { nearlyOver, nextMove, play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { fillStorage, storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

/** All that the first release stored in one visit: eight games, four of them counted. */
const released: Record<string, string> = JSON.parse(fixture('storage-v1.json'));
const mine = play('mine', 40);

function scoreOf({ state }: Game): string {
  return state.score.toLocaleString('en');
}

function cardOf({ page }: Visitor, words: string): Locator {
  return page.locator('.game-card').filter({ has: page.locator('h4, .note', { hasText: words }) });
}

function pressOn(visitor: Visitor, words: string, name: string): Promise<void> {
  return visitor.use(cardOf(visitor, words).getByRole('button', { name, exact: true }));
}

async function seesCards({ page }: Visitor, count: number): Promise<void> {
  await expect.poll(() => page.locator('.game-card').count()).toBe(count);
}

async function downloaded({ page }: Visitor, act: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return text(await download.createReadStream());
}

async function restore({ page }: Visitor, backup: string): Promise<void> {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backup) };
  await page.locator('.backup input').setInputFiles(file);
}

async function countedScores(visitor: Visitor): Promise<string[]> {
  await visitor.press('Menu', 'Statistics');
  await visitor.page.locator('.recent-games').waitFor();
  return visitor.page.locator('.recent-games strong').allTextContents();
}

test('My games has every kind of game, to resume, watch or save', async () => {
  const visitor = await arrive({ hand: 'touch', stored: released });
  await visitor.press('Menu', 'My games');
  await seesCards(visitor, 8);
  const save = released['2048:game:4x4-classic:replaced'];
  expect(await downloaded(visitor, () => pressOn(visitor, '58 moves', 'Save to a file'))).toBe(
    save,
  );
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

test('a challenge is resumed with its score to beat', async () => {
  const visitor = await arrive({ hand: 'touch', url: `${SITE}#${await challengeFragment(mine)}` });
  await visitor.move(nextMove(play('mine', 0))[0]);
  await visitor.press('My game', 'Menu', 'My games', 'Resume');
  await visitor.sees(`To beat ${scoreOf(mine)}`);
  await visitor.seesGame(play('mine', 1));
});

test('a backup brings everything to an empty browser, and a second restore adds nothing', async () => {
  const old = await arrive({ hand: 'touch', stored: released });
  await old.press('Menu', 'My games');
  const backup = await downloaded(old, () => old.press('Back up'));

  const visitor = await arrive({ hand: 'touch' });
  await visitor.press('Menu', 'My games');
  await restore(visitor, backup);
  await visitor.sees('Restored 8 new games');
  await restore(visitor, backup);
  await visitor.sees('Restored 0 new games');
  await visitor.page.reload();
  await seesCards(visitor, 8);
  expect(await visitor.page.locator('html').getAttribute('data-theme')).toBe('mint');
  expect(await visitor.stored('2048:game:5x5-classic')).toBe(released['2048:game:5x5-classic']);
  expect(await visitor.stored('2048:daily')).toContain('20812');
  await visitor.press('Close');
  await visitor.sees(/Best\s*224/);
  expect(await countedScores(visitor)).toEqual(['224', '72', '1,152', '440']);
});

test('a backup carries what cannot be read here, as it is', async () => {
  const stored = { '2048:statistics': '{"version":99}', '2048:game:3x3-classic': 'cut off' };
  const visitor = await arrive({ hand: 'touch', stored });
  await visitor.press('Menu', 'My games');
  const backup = await downloaded(visitor, () => visitor.press('Back up'));
  expect(JSON.parse(backup).entries).toEqual(stored);
});

test('restoring beside a full slot displaces no game, and a restored one can be resumed', async () => {
  const earlier = Array.from({ length: 10 }, (_, seed) => serializeGame(play(`${seed}`, 11))).join(
    '\n',
  );
  const best = '2048:game:4x4-classic:best:v1:4x4-0.1-merges';
  const stored = {
    ...storedGame(mine),
    '2048:game:4x4-classic:earlier:v1': earlier,
    [best]: '9000',
  };
  const visitor = await arrive({ hand: 'touch', stored });
  await visitor.press('Menu', 'My games');
  await restore(visitor, fixture('backup-v1.json'));
  await visitor.sees('Restored 8 new games');
  await visitor.page.reload();
  for (const [key, value] of Object.entries(stored)) expect(await visitor.stored(key)).toBe(value);
  await visitor.seesGame(mine);

  await visitor.press('Show more');
  await seesCards(visitor, 19);
  await pressOn(visitor, '58 moves', 'Resume');
  await visitor.sees(/Score\s*440/);
});

test('a bad backup, or one that does not fit, says so and changes nothing stored', async () => {
  const visitor = await arrive({ hand: 'touch', stored: storedGame(mine) });
  const backup = fixture('backup-v1.json');
  await visitor.press('Menu', 'My games');
  await fillStorage(visitor.page);
  for (const [file, words] of [
    [serializeGame(mine), 'not a backup'],
    [backup.slice(0, -20), 'cut off'],
    [backup.replace('"version":1', '"version":2'), 'newer version'],
    [backup.replace('t39uliivb98', 'altered'), /could not be read.*keep the file/],
  ] as const) {
    await restore(visitor, file);
    await visitor.sees(words);
  }
  expect(await visitor.stored('2048:game:4x4-classic')).toBe(serializeGame(mine));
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
    prepare: (page) => page.clock.setFixedTime('2026-12-26T12:00Z'),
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
