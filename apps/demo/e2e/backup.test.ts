import { serializeGame } from '@2048/core';
import { expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { play } from '../test/games.js';
import { arrive } from './arrive.js';
import { countedScores, pressOn, released, seesCards } from './my-games.js';
import { fillStorage, storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

const mine = play('mine', 40);

async function restore({ page }: Visitor, backup: string): Promise<void> {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backup) };
  await page.locator('.backup input').setInputFiles(file);
}

test('a backup brings everything to an empty browser, and a second restore adds nothing', async () => {
  const old = await arrive({ hand: 'touch', stored: released });
  await old.press('Menu', 'My games');
  const backup = await old.download(() => old.press('Back up'));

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
  const backup = await visitor.download(() => visitor.press('Back up'));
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
