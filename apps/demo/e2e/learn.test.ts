import { describe, expect, test } from 'vitest';
import { LESSONS } from '../src/features/learn/lessons.js';
import { LESSON_IDS } from '../src/games/lessons.js';
import { fixture } from '../test/fixture.js';
import { hintedMoves } from '../test/lessons.js';
import { arrive, HANDS, SITE } from './arrive.js';
import { violationsOn } from './axe.js';
import { restore } from './my-games.js';
import { storedSettings } from './stored.js';
import type { Visitor } from './visitor.js';

const LIST = `${SITE}#learn`;
const { steps } = LESSONS.corner;

async function seesStep(visitor: Visitor, index: number): Promise<void> {
  await expect.poll(() => visitor.board()).toEqual(steps[index]?.board);
}

describe.each(HANDS)('by %s', (hand) => {
  test('a lesson says what went wrong, gives a hint, and is remembered', async () => {
    const visitor = await arrive({ hand, url: LIST });
    const { page } = visitor;
    expect(await violationsOn(page)).toEqual([]);
    await visitor.press('Start');
    await seesStep(visitor, 0);
    await visitor.move('left');
    await visitor.sees('Left gave the corner to the 128');
    expect(await violationsOn(page)).toEqual([]);

    await visitor.press('Try again');
    await seesStep(visitor, 0);
    await visitor.press('Hint');
    await page.locator('[data-hint=down]').waitFor();
    await visitor.sees('Try Down');
    await visitor.move('down');
    await visitor.sees('Well played');
    expect(await violationsOn(page)).toEqual([]);
    await visitor.press('Next');
    await seesStep(visitor, 1);

    await visitor.press('Lessons');
    await visitor.sees('Steps passed: 1 of 4');
    await page.reload();
    await visitor.press('The corner');
    await seesStep(visitor, 1);
    await visitor.press('Step 1');
    await seesStep(visitor, 0);
  });
});

test('every lesson can be played through offline, with only the arrows and Enter', async () => {
  const visitor = await arrive({ serviceWorkers: 'allow' });
  const { page } = visitor;
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.context().setOffline(true);
  await page.goto(`${SITE}?again#learn/corner`);
  for (const step of LESSON_IDS.flatMap((id) => LESSONS[id].steps)) {
    await expect.poll(() => visitor.board()).toEqual(step.board);
    await visitor.move(...hintedMoves(step));
    await page.locator('.task[data-tone=right] button:focus').waitFor();
    await page.keyboard.press('Enter');
  }
  await visitor.sees('You have passed every lesson');
});

test('the last step leads back to one that was skipped, even where nothing can be stored', async () => {
  const visitor = await arrive({
    url: `${LIST}/corner`,
    stored: storedSettings({ directionButtons: true }),
    prepare: (page) =>
      page.addInitScript(() => {
        indexedDB.open = () => {
          throw new DOMException('Blocked', 'SecurityError');
        };
      }),
  });
  await visitor.press('Down', 'Next', 'Step 4', 'Left', 'Down', 'Left', 'Next');
  await visitor.sees('Down and Left never pull the 256 out');
  await seesStep(visitor, 1);
});

test('progress goes into a backup, and Restore adds to it', async () => {
  const visitor = await arrive({ url: `${LIST}/anchor` });
  await visitor.move('down');
  await visitor.press('Lessons', 'My game', 'Menu', 'My games');
  await restore(visitor, fixture('backup-v2-with-progress.json'));
  await visitor.sees('Restored');
  const backup = await visitor.download(() => visitor.press('Back up'));

  const other = await arrive({ hand: 'touch' });
  await other.press('Menu', 'My games');
  await restore(other, backup);
  await other.sees('Restored');
  await other.page.goto(LIST);
  await other.sees('Steps passed: 2 of 4');
  await other.sees('Steps passed: 1 of 5');
  await other.press('Puzzles');
  await other.sees('From your game · Missed before');
});
