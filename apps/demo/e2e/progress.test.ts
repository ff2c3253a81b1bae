import { describe, expect, test } from 'vitest';
import { play } from '../test/games.js';
import { backupOf, type PastGame } from '../test/history.js';
import { arrive, HANDS, NOON } from './arrive.js';
import { violationsOn } from './axe.js';
import { restore } from './my-games.js';
import { storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

const FIVE_GAMES: PastGame[] = [
  { tile: 256, accuracy: 60, slips: [['corner', 0.3]] },
  {
    tile: 512,
    accuracy: 64,
    slips: [
      ['corner', 0.2],
      ['corner', 0.1],
    ],
  },
  {
    tile: 512,
    accuracy: 70,
    slips: [
      ['outlook', 0.9],
      ['anchor', 0.4],
    ],
  },
  {
    tile: 1024,
    accuracy: 80,
    slips: [
      ['outlook', 0.9],
      ['corner', 0.1],
    ],
  },
  { tile: 512, accuracy: 76, slips: [['corner', 0.1]] },
];

async function openStatisticsOn(visitor: Visitor, past: PastGame[]): Promise<void> {
  await visitor.press('Menu', 'My games');
  await visitor.seesPanel('My games');
  await restore(visitor, backupOf(past, NOON));
  await visitor.page.locator('.game-card').first().waitFor();
  await visitor.page.goBack();
  await visitor.press('Statistics');
}

describe.each(HANDS)('by %s', (hand) => {
  test('Statistics opens on the usual tile, the costliest habit and accuracy', async () => {
    const visitor = await arrive({ hand });
    const { page } = visitor;
    await openStatisticsOn(visitor, [...FIVE_GAMES, { tile: 64, accuracy: 5, side: 3 }]);
    await visitor.sees('1024 in 1 of your last 5 games');
    await visitor.sees('You gave up the corner In 4 of your last 5 reviewed games');
    await visitor.sees('Accuracy 70');
    const headings = await page.locator('dialog h3').allTextContents();
    expect(headings.slice(0, 3)).toEqual(['You usually reach 512', 'Costliest habit', 'Accuracy']);
    const chart = page.getByRole('img', { name: 'newest: 60; 64; 70; 80; 76' });
    expect(await chart.count()).toBe(1);
    expect(await page.getByRole('img', { name: 'newest: 2,816; 5,636' }).count()).toBe(1);
    expect(await violationsOn(page)).toEqual([]);

    await visitor.press('Lesson: The corner');
    await page.waitForURL(/#learn\/corner$/);
    await page.goBack();
    await visitor.seesPanel('Statistics');
    await page.getByLabel('Mode and board').selectOption('3x3-classic');
    await visitor.sees('You made 64!');
    await visitor.sees('Accuracy 5');
    expect(await page.getByText('Costliest habit').count()).toBe(0);
  });
});

test('with no games it shows no table, and leads to the lessons', async () => {
  const visitor = await arrive();
  await visitor.move('left', 'down');
  await visitor.press('Menu', 'Statistics');
  await visitor.sees('Finish a game to see how far you get');
  expect(await visitor.page.locator('dialog table').count()).toBe(0);
  expect(await violationsOn(visitor.page)).toEqual([]);
  await visitor.press('Lessons');
  await visitor.page.waitForURL(/#learn$/);
});

test('it asks for a review while there is none, and shows one that is made', async () => {
  const visitor = await arrive({ stored: storedGame(play('left', 30)) });
  await visitor.press('New game', 'Menu', 'Statistics');
  await visitor.sees('Review a game to see your accuracy');
  await visitor.press('Review');
  await visitor.page.waitForURL(/#review$/);
  await visitor.page.locator('.figure', { hasText: /Accuracy \d/ }).waitFor();
  await visitor.page.goBack();
  await visitor.page.locator('dialog .accuracy-over-time').waitFor();
  expect(await visitor.page.getByText('Review a game to see').count()).toBe(0);
});
