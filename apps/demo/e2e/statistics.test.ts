import { largestTile } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { nearlyOver, nextMove } from '../test/games.js';
import { arrive, HANDS, SITE } from './arrive.js';
import { storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

const ending = nearlyOver('counted');
const [lastMove, ended] = nextMove(ending);
const score = ended.state.score.toLocaleString('en');
const tile = largestTile(ended.state);
const ONE_GAME = ['Games 1', 'Wins 0', `Mean score ${score}`];

async function totalsOf(visitor: Visitor): Promise<string[]> {
  await visitor.press('Menu', 'Statistics');
  await visitor.seesPanel('Statistics');
  await visitor.page.locator('dialog :is(.headline, .empty)').waitFor();
  return visitor.page.locator('dialog .figure').allTextContents();
}

async function finishAgain(visitor: Visitor): Promise<void> {
  await visitor.press('Undo');
  await visitor.seesGame(ending);
  await visitor.move(lastMove);
  await visitor.sees('Game over');
}

describe.each(HANDS)('by %s', (hand) => {
  test('a finished game is counted, and can be watched again', async () => {
    const visitor = await arrive({ hand, stored: storedGame(ending) });
    await visitor.move(lastMove);
    await visitor.press('Try again');
    expect(await totalsOf(visitor)).toEqual(ONE_GAME);
    const records = visitor.page.locator('dialog .records td');
    await expect
      .poll(() => records.allTextContents())
      .toEqual([score, score, `${tile}`, `${tile}`]);
    await visitor.sees(`${tile}100%`);
    await visitor.press(score);
    await visitor.page.waitForURL(/#review$/);
    await visitor.page.goBack();
    await visitor.seesPanel('Statistics');
  });
});

test('undo, a reload and a second tab do not count a game again', async () => {
  const visitor = await arrive({ stored: storedGame(ended) });
  await finishAgain(visitor);
  await visitor.page.reload();
  await finishAgain(visitor);
  await expect
    .poll(() => visitor.stored('2048:game:4x4-classic'))
    .toMatch(new RegExp(`"position":${ended.position},.*"undos":2`));

  const secondTab = await visitor.openTab();
  await finishAgain(secondTab);
  expect(await totalsOf(secondTab)).toEqual(ONE_GAME);
});

test('a loaded game is not counted', async () => {
  const visitor = await arrive({ url: `${SITE}#loaded`, stored: storedGame(ending, 'loaded') });
  await visitor.move(lastMove);
  await visitor.sees('Game over');
  expect(await totalsOf(visitor)).toEqual([]);
});
