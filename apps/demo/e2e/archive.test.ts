import { serializeGame } from '@2048/core';
import { expect, test } from 'vitest';
import { nextMove, play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { releasedSecond, restore, SECOND_VISIT, seesCards, seesScores } from './my-games.js';
import { storedGame } from './stored.js';
import type { Visitor } from './visitor.js';
import { fixture } from '../test/fixture.js';

const mine = play('mine', 40);

/** Waits until the archive has a game of so many moves, as another tab sees it. */
async function isArchived(visitor: Visitor, moves: number): Promise<void> {
  const other = await visitor.openTab(`${SITE}#daily`);
  await other.press('Menu', 'My games');
  await other.sees(`· ${moves} move`);
  await other.page.close();
}

/** Does to localStorage what killing the browser does: its latest writes are lost. */
async function setBack({ page }: Visitor, entries: Record<string, string>): Promise<void> {
  await page.goto(`${SITE}icon.svg`);
  await page.evaluate((old) => {
    localStorage.clear();
    Object.assign(localStorage, old);
  }, entries);
  await page.goto(SITE);
}

test('no game is pushed out, however many follow it', async () => {
  const visitor = await arrive({ stored: storedGame(mine) });
  await visitor.sees(/Records/);
  for (let game = 0; game < 13; game++) {
    await visitor.page.keyboard.press('Shift+N');
    await visitor.move('left', 'down', 'right');
  }
  await visitor.page.reload();
  await visitor.press('Menu', 'My games');
  await visitor.button('Show more').click();
  await seesCards(visitor, 14);
});

test('when localStorage has lost the latest moves, or a whole new game, the archive brings them back', async () => {
  const visitor = await arrive({ hand: 'touch', stored: storedGame(mine) });
  const moved = await visitor.playOn(await visitor.playOn(mine));
  await isArchived(visitor, 42);
  await setBack(visitor, storedGame(mine));
  await visitor.seesGame(moved);

  await visitor.press('New game');
  await visitor.move('left', 'down', 'right');
  const board = await visitor.board();
  await isArchived(
    visitor,
    parseInt((await visitor.page.locator('[data-part=moves]').innerText()).replace(/\D/g, ''), 10),
  );
  for (const entries of [storedGame(mine), {}]) {
    await setBack(visitor, entries);
    await expect.poll(() => visitor.board()).toEqual(board);
  }
  await visitor.press('Menu', 'My games');
  await seesCards(visitor, 2);
});

test('two tabs that migrate at once list each game once', async () => {
  const first = await arrive({ hand: 'touch', time: SECOND_VISIT, url: `${SITE}#daily` });
  await first.page.goto(`${SITE}icon.svg`);
  await first.page.evaluate((entries) => {
    indexedDB.deleteDatabase('2048');
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, releasedSecond);
  const [second] = await Promise.all([first.openTab(SITE), first.page.goto(SITE)]);
  await second.press('Menu', 'My games');
  await second.download(() => second.press('Back up'));
  await second.sees('Backed up 24 games');
  expect(await second.stored('2048:statistics')).toBeNull();
});

test('with no IndexedDB the game plays on, says so, keeps the old entries, and can be backed up', async () => {
  const statistics = fixture('statistics-v2.json');
  const visitor = await arrive({
    stored: { ...storedGame(mine), '2048:statistics': statistics },
    prepare: (page) =>
      page.addInitScript(() => {
        indexedDB.open = (): never => {
          throw new DOMException('No', 'SecurityError');
        };
      }),
  });
  await visitor.sees('Your past games and statistics are not being saved: storage is blocked.');
  const moved = await visitor.playOn(mine);
  await visitor.press('Menu', 'My games');
  const backup = await visitor.download(() => visitor.press('Back up'));
  expect(JSON.parse(backup).games).toMatchObject([{ save: serializeGame(moved) }]);
  expect(JSON.parse(backup).entries['2048:statistics']).toBe(statistics);
  expect(await visitor.stored('2048:statistics')).toBe(statistics);
});

/** A script that makes the archive refuse every write while a condition holds. */
function fullWhile(condition: string): string {
  return `{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (${condition}) throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, given);
    };
  }`;
}

test('a full archive says so, and catches up once there is room', async () => {
  const visitor = await arrive({
    stored: storedGame(mine),
    async prepare(page) {
      await page.addInitScript(fullWhile('window.isFull'));
      // Restore writes from a worker.
      await page.route(/worker/, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: fullWhile('true') + (await response.text()) });
      });
    },
  });
  await visitor.sees(/Records/);
  await visitor.page.evaluate('window.isFull = true');
  const moved = await visitor.playOn(mine);
  await visitor.sees('not being saved: storage is full');
  await visitor.press('Menu', 'My games');
  await restore(visitor, fixture('backup-v1.json'));
  await visitor.sees('keep the file');
  await visitor.page.evaluate('window.isFull = false');
  await visitor.press('Close', 'Menu', 'My games');
  await seesScores(visitor, moved.state.score);
  await visitor.sees('41 moves');
  expect(await visitor.page.getByText('not being saved').count()).toBe(0);
});

test('an archive that another tab holds says so, and takes the moves once it is free', async () => {
  const visitor = await arrive({ stored: storedGame(mine) });
  await visitor.sees(/Records/);
  const other = await visitor.page.context().newPage();
  await other.goto(`${SITE}icon.svg`);
  await other.evaluate(`new Promise((held) => {
    indexedDB.open('2048').onsuccess = ({ target }) => {
      const games = target.result.transaction('games', 'readwrite').objectStore('games');
      (function hold() { games.count().onsuccess = () => setTimeout(held) && hold(); })();
    };
  })`);
  await visitor.move(nextMove(mine)[0]);
  await visitor.sees('another tab is holding storage');
  await other.close();
  await visitor.press('Menu', 'My games');
  await visitor.sees('41 moves');
});
