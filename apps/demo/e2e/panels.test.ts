import { expect, test } from 'vitest';
import { nextMove, play } from '../test/games.js';
import { arrive } from './arrive.js';
import { violationsOn } from './axe.js';
import { storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

const game = play('mine', 40);
const stored = storedGame(game);
const [direction, moved] = nextMove(game);

/** Taps twice, 150 ms apart by the events' own clock. It counts the clicks that the second tap makes. */
async function doubleTap(
  visitor: Visitor,
  name: string,
  between: () => Promise<void>,
): Promise<number> {
  const { page } = visitor;
  const box = await visitor.button(name).boundingBox();
  if (!box) throw new Error(`${name} is not on show.`);
  const screen = await page.context().newCDPSession(page);
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  async function tap(timestamp: number): Promise<void> {
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }

  const now = Date.now() / 1000;
  await tap(now);
  await between();
  const clicks = await page.evaluateHandle(() => {
    const seen = { made: 0, heard: 0 };
    addEventListener('click', () => seen.made++, true);
    document.addEventListener('click', () => seen.heard++, true);
    return seen;
  });
  await tap(now + 0.15);
  await page.waitForFunction((seen) => seen.made > 0, clicks);
  return clicks.evaluate((seen) => seen.heard);
}

test.each([
  [[], 'Menu', 'Menu'],
  [['Menu'], 'Settings', 'Settings'],
  [['Menu'], 'My games', 'My games'],
  [['Menu', 'Settings'], 'Back', 'Menu'],
  [['Menu'], 'Close', null],
])('after %j, a double tap on %s does nothing more than one tap', async (way, name, panel) => {
  const visitor = await arrive({ hand: 'touch', stored });
  await visitor.press(...way);
  await visitor.page.waitForTimeout(way.length > 0 ? 400 : 0);
  expect(await doubleTap(visitor, name, () => visitor.seesPanel(panel))).toBe(0);
  await visitor.seesPanel(panel);
  expect(await visitor.stored('2048:settings')).toBeNull();
});

test('a button that stays where it is takes both taps', async () => {
  const visitor = await arrive({ hand: 'touch', stored });
  await doubleTap(visitor, 'Undo', () => visitor.seesGame(play('mine', 39)));
  await visitor.seesGame(play('mine', 38));
});

test.each([
  ['Panels', ['Menu'], 'Close'],
  ['SettingsPanel', ['Menu', 'Settings'], 'Close'],
  ['ReviewScreen', ['Menu', 'Review'], 'My game'],
  ['DailyScreen', [/^Mode/, 'Daily game'], 'My game'],
])('while %s is slow to come, there is a sign and a way out', async (script, way, out) => {
  const visitor = await arrive({
    stored,
    prepare: (page) => page.route(`**/${script}-*.js`, () => {}),
  });
  await visitor.press(...way);
  await visitor.sees('Loading…');
  expect(await violationsOn(visitor.page)).toEqual([]);
  await visitor.press(out);
  await visitor.move(direction);
  await visitor.seesGame(moved);
});
