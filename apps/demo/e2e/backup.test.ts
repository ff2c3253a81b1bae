import { serializeGame } from '@2048/core';
import { expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { justBefore, play } from '../test/games.js';
import { arrive, NOON, SITE } from './arrive.js';
import {
  pressOn,
  released,
  releasedSecond,
  restore,
  SECOND_VISIT,
  seesCards,
  seesScores,
} from './my-games.js';
import { storedGame, storedSettings } from './stored.js';
import type { Visitor } from './visitor.js';

const mine = play('mine', 40);

async function backUp(visitor: Visitor): Promise<string> {
  await visitor.press('Menu', 'My games');
  return visitor.download(() => visitor.press('Back up'));
}

test('a backup brings everything to an empty browser, and restoring it or an older one again adds nothing', async () => {
  const old = await arrive({ hand: 'touch', stored: releasedSecond, time: SECOND_VISIT });
  const backup = await backUp(old);
  await old.sees('Backed up 24 games');

  const visitor = await arrive({ hand: 'touch', time: SECOND_VISIT });
  await visitor.press('Menu', 'My games');
  await restore(visitor, backup);
  await visitor.sees('Restored 24 new games');
  for (const again of [backup, fixture('backup-v2.json'), fixture('backup-v1-with-clocks.json')]) {
    await restore(visitor, again);
    await visitor.sees('Restored 0 new games');
  }
  await visitor.press('Close');
  await visitor.sees(/Score\s*972/);
  await visitor.sees(/Best\s*2,056/);
  await visitor.page.goto(`${SITE}#daily`);
  await visitor.sees('Streak 2');
  await visitor.sees('Moves 25');
});

test('a restore takes settings that are unset here, displaces no game, and keeps any number', async () => {
  const games = Array.from({ length: 450 }, (_, seed) => ({
    slot: '4x4-classic',
    save: serializeGame(play(`${seed}`, 12)),
    inHand: seed === 0,
  }));
  const visitor = await arrive({ hand: 'touch', stored: storedGame(mine) });
  await visitor.press('Menu', 'My games');
  const entries = storedSettings({ rows: 5, theme: 'mint' });
  await restore(visitor, JSON.stringify({ format: '2048-backup', version: 1, games, entries }));
  await visitor.sees('Restored 450 new games');
  await restore(visitor, fixture('backup-v1.json'));
  await visitor.sees('Restored 8 new games');
  await visitor.page.reload();
  await visitor.seesGame(mine);
  expect(await visitor.page.locator('html').getAttribute('data-theme')).toBe('mint');
  await visitor.page.getByLabel('Sort by').selectOption('Score');
  await pressOn(visitor, '58 moves', 'Resume');
  await visitor.sees(/Score\s*440/);
});

test('a game that has gone two ways since its backup is kept both ways', async () => {
  const here = await arrive({ stored: storedGame(mine) });
  const there = await arrive({ stored: storedGame(mine) });
  await here.playOn(mine);
  await there.move('up', 'up', 'right');
  const backup = await backUp(there);
  await here.press('Menu', 'My games');
  await restore(here, backup);
  await here.sees('Restored 1 new game');
  await restore(here, backup);
  await here.sees('Restored 0 new games');
  await seesCards(here, 2);
  await here.seesGame(play('mine', 41));
});

test('an unfinished sprint is in the backup, and its clock has gone on', async () => {
  const rules = { rows: 5, cols: 5, target: 512 };
  const last = justBefore(512, 'frozen', rules);
  const earlier = play('frozen', last.length - 1, rules);
  const settings = storedSettings({ rows: 5, cols: 5, mode: 'sprint-512' });
  const stored = { ...settings, ...storedGame(earlier, '5x5-classic+sprint-512') };
  const old = await arrive({ hand: 'touch', stored, time: NOON });
  await old.playOn(earlier);
  const backup = await backUp(old);

  const visitor = await arrive({ hand: 'touch', time: NOON + 600_000 });
  await visitor.press('Menu', 'My games');
  await restore(visitor, backup);
  await visitor.press('Resume');
  await visitor.seesGame(last);
  await visitor.playOn(last);
  await visitor.sees('Best 10:00.0');
});

test('what cannot be read goes into a backup, and from a restored one into the next', async () => {
  const unreadable = {
    '2048:statistics': '{"version":2,"data":{"games":[{"cut',
    '2048:splits': '{"version":9}',
    '2048:game:5x5-classic': '{"format":"2048-save","version":99}',
    '2048:daily:unreadable:1': 'days',
  };
  const old = await arrive({ hand: 'touch', stored: { ...storedGame(mine), ...unreadable } });
  const backup = await backUp(old);
  expect(JSON.parse(backup).entries).toEqual(unreadable);

  const visitor = await arrive({ hand: 'touch' });
  await visitor.press('Menu', 'My games');
  for (const added of ['1 new game', '0 new games']) {
    await restore(visitor, backup);
    await visitor.sees(
      `Restored ${added}. All that was here is kept. Some of the backup could not`,
    );
  }
  const next = JSON.parse(await visitor.download(() => visitor.press('Back up')));
  const { '2048:settings': _, ...copies } = next.entries;
  expect(Object.values<string>(copies).sort()).toEqual(Object.values(unreadable).sort());
  expect(await visitor.stored('2048:game:5x5-classic')).toBeNull();
});

test('a bad backup says why, and changes nothing', async () => {
  const visitor = await arrive({ hand: 'touch', stored: storedGame(mine) });
  const backup = fixture('backup-v1.json');
  await visitor.press('Menu', 'My games');
  for (const [file, words] of [
    [serializeGame(mine), 'not a backup'],
    [backup.slice(0, -20), 'cut off'],
    [backup.replace('"version":1', '"version":3'), 'newer version'],
  ] as const) {
    await restore(visitor, file);
    await visitor.sees(words);
  }
  await visitor.page.locator('.backup input').evaluate((input: HTMLInputElement) => {
    const megabyte = new Blob([new Uint8Array(1e6)]);
    const chosen = new DataTransfer();
    chosen.items.add(new File(Array<Blob>(251).fill(megabyte), 'large.json'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await visitor.sees('too large. A backup can be up to 250 MB');
  await seesScores(visitor, mine.state.score);
});

test('persistent storage is asked for at Back up, and not during play', async () => {
  const visitor = await arrive({
    stored: released,
    prepare: (page) =>
      page.addInitScript(() => {
        navigator.storage.persist = async (): Promise<boolean> => {
          sessionStorage.setItem('asked', 'yes');
          return false;
        };
      }),
  });
  const asked = (): Promise<string | null> =>
    visitor.page.evaluate(() => sessionStorage.getItem('asked'));
  await visitor.move('left', 'down', 'right');
  expect(await asked()).toBeNull();
  await backUp(visitor);
  expect(await asked()).toBe('yes');
});
