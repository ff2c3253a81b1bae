import { parseGame, type Game } from '@2048/core';
import { expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { arrive, SITE } from './arrive.js';
import { released } from './my-games.js';

const CHALLENGE = 'challenge:3x5-2048-0.25-total-"frozen"';

function gameIn(slot: string): Game {
  const result = parseGame(released[`2048:game:${slot}`] ?? '');
  if (!result.ok) throw new Error(result.error.message);
  return result.game;
}

test('all that the first release stored opens whole', async () => {
  const visitor = await arrive({
    hand: 'touch',
    stored: released,
    time: '2026-12-25T18:00Z',
  });
  const { page } = visitor;
  async function seesSlot(slot: string): Promise<void> {
    await visitor.seesGame(gameIn(slot));
    await visitor.press('Menu', 'My games', 'Bring back');
    await visitor.seesGame(gameIn(`${slot}:replaced`));
    await visitor.seesPanel(null);
  }

  expect(await page.locator('html').getAttribute('data-theme')).toBe('mint');
  await visitor.press('Hint');
  await visitor.button('Autoplay speed 4×').waitFor();
  await seesSlot('5x5-classic');
  await visitor.press(/^Mode/, 'Fewer rows', 'Fewer columns', 'Close');
  await visitor.sees(/Best\s*440/);
  await seesSlot('4x4-classic');

  await page.goto(`${SITE}#${fixture('challenge-v1.txt')}`);
  await seesSlot(CHALLENGE);
  await page.goto(`${SITE}#loaded`);
  await visitor.seesGame(gameIn('loaded'));
  await page.goto(`${SITE}#daily`);
  await visitor.seesGame(gameIn('daily'));
  await visitor.sees('Streak 1');

  await visitor.press('Menu', 'Statistics');
  await visitor.sees('Mean score 1,152');
  expect(await page.locator('.notice').count()).toBe(0);
});
