import { largestTile, reduce } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { justBefore, nearlyOver, play } from '../test/games.js';
import { arrive, HANDS, NOON } from './arrive.js';
import { violationsOn } from './axe.js';
import { nearlyLost } from './endgame.js';
import { storedGame, storedSettings } from './stored.js';
import type { Visitor } from './visitor.js';

const LARGE = { rows: 5, cols: 5 };
const mine = play('mine', 40);

async function summaryOf({ page }: Visitor): Promise<string[]> {
  await page.locator('.summary').waitFor();
  return page.locator('.summary :is(h2, dd)').allTextContents();
}

describe.each(HANDS)('by %s', (hand) => {
  test('Classic ends in a summary that is clear of the board, and outlasts stray input', async () => {
    const ending = nearlyOver('summed');
    const visitor = await arrive({ hand, stored: storedGame(ending), time: NOON });
    const { page } = visitor;
    const ended = await visitor.playOn(ending);
    const { score, moveCount } = ended.state;
    const figures = [
      `${score.toLocaleString('en')} New record`,
      `${largestTile(ended.state)} New record`,
    ];
    const summary = ['Game over', ...figures, `${moveCount}`, '–'];
    await expect.poll(() => summaryOf(visitor)).toEqual(summary);

    await visitor.move('left', 'up', 'right', 'down');
    for (const key of ['Space', 'Enter', 'Escape', 'n', 'j']) await page.keyboard.press(key);
    expect(await summaryOf(visitor)).toEqual(summary);
    const board = (await page.locator('[data-part=board]').boundingBox())!;
    const box = (await page.locator('.summary').boundingBox())!;
    expect(box.y >= board.y + board.height || box.x >= board.x + board.width).toBe(true);
    expect(await page.locator('html').evaluate((html) => html.scrollHeight - innerHeight)).toBe(0);
    expect(await violationsOn(page)).toEqual([]);

    await visitor.press('Share', 'Close');
    await visitor.seesPanel(null);
    await visitor.press('Review');
    await page.waitForURL(/#review$/);
    await page.goBack();
    await visitor.press('Try again');
    await visitor.sees('Moves 0');
    await page.locator('[data-part=board]:focus').waitFor();
  });

  test('Power-ups has its own game, where a stuck board is not yet the end', async () => {
    const ending = nearlyLost('stuck', { powerUps: true });
    const stored = { ...storedGame(mine), ...storedGame(ending, '4x4-classic+power-ups') };
    const visitor = await arrive({ hand, stored });
    const { page } = visitor;
    await visitor.press('Mode: Classic', 'Power-ups');
    await visitor.seesGame(ending);
    const stuck = await visitor.playOn(ending);
    await visitor.button('End game').waitFor();
    expect(await page.locator('.summary').count()).toBe(0);
    expect(await violationsOn(page)).toEqual([]);

    await visitor.press(/^Remove/);
    await visitor.use(page.locator('[data-part=board] button').first());
    await visitor.seesGame(reduce(stuck, { type: 'remove', cell: 0 }));
    await visitor.press('Undo', 'End game');
    await visitor.sees('Game over');
    await visitor.press('Mode: Power-ups', 'Classic');
    await visitor.seesGame(mine);
  });

  test('Time attack ends after three minutes, and its challenge is a time attack too', async () => {
    const stored = storedGame(mine, '4x4-classic+time-attack');
    const visitor = await arrive({ hand, stored, time: NOON });
    await visitor.press('Mode: Classic', 'Time attack');
    await visitor.sees('Time left 3:00');
    const { state } = await visitor.playOn(mine);
    await visitor.page.clock.setFixedTime(NOON + 179_000);
    await visitor.sees('Time left 0:01');
    expect(await violationsOn(visitor.page)).toEqual([]);
    await visitor.page.clock.setFixedTime(NOON + 200_000);
    await expect.poll(() => summaryOf(visitor)).toMatchObject({ 0: 'Time is up', 4: '3:00' });

    await visitor.press('Share');
    await visitor.page.goto(await visitor.copy('Copy challenge link'));
    await visitor.sees(`To beat ${state.score}`);
    await visitor.sees('Time left 3:00');
  });

  test('a sprint ends at its tile, and its time is the record and the one to beat', async () => {
    const before = justBefore(512, 'frozen', { ...LARGE, target: 512 });
    const stored = { ...storedSettings(LARGE), ...storedGame(before, '5x5-classic+sprint-512') };
    const visitor = await arrive({ hand, stored, time: NOON });
    await visitor.press('Mode: Classic', 'Sprint 512');
    await visitor.sees('Reach 512 as fast as you can');
    await visitor.page.clock.setFixedTime(NOON + 83_450);
    await visitor.playOn(before);
    await expect
      .poll(() => summaryOf(visitor))
      .toMatchObject({ 0: 'You made 512!', 4: '1:23.4 New record' });
    await visitor.page.reload();
    await visitor.sees('Best 1:23.4');
    await expect.poll(() => summaryOf(visitor)).toMatchObject({ 4: '1:23.4 New record' });
    expect(await violationsOn(visitor.page)).toEqual([]);

    await visitor.press('Share');
    await visitor.page.goto(await visitor.copy('Copy challenge link'));
    await visitor.sees('To beat 1:23.4');
  });

  test('Autoplay asks before it takes over a game worth keeping, which is then marked', async () => {
    const visitor = await arrive({
      hand,
      stored: { ...storedGame(mine), ...storedSettings({ pace: 'slow' }) },
    });
    await visitor.press('Hint', 'Autoplay');
    await visitor.sees('no longer counts');
    expect(await violationsOn(visitor.page)).toEqual([]);
    await visitor.press('Keep my game');
    await visitor.playOn(mine);
    await visitor.press('Autoplay', 'Autoplay anyway');
    await visitor.sees('Autoplayed');
    await visitor.press('Undo');
    await visitor.page.reload();
    await visitor.sees('Autoplayed');
    await visitor.sees('this game sets no record');
  });
});
