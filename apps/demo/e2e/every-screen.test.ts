// What no screen may do: break on a page that the browser has translated, or stretch its header.
import { serializeGame } from '@2048/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { justBefore, nearlyOver, nextMove, play } from '../test/games.js';
import { arrive, SITE } from './arrive.js';
import { released } from './my-games.js';
import { storedGame, storedSettings } from './stored.js';
import { translatePage } from './translator.js';
import type { Visitor } from './visitor.js';

/** Errors that a boundary has caught reach only the console. */
async function arriveTranslated(stored: Record<string, string>): Promise<Visitor> {
  const errors: string[] = [];
  const visitor = await arrive({
    stored,
    async prepare(page) {
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      return { dispose: () => page.removeAllListeners('console') };
    },
  });
  await visitor.page.evaluate(translatePage);
  await visitor.page.locator('.bar font').first().waitFor();
  onTestFinished(() => expect(errors).toEqual([]));
  return visitor;
}

async function click(visitor: Visitor, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await visitor.button(name).press('Enter');
}

describe('on a translated page', () => {
  test('a game is played past a milestone, with hints and limited undos', async () => {
    const game = justBefore(128, 'lost', {});
    const visitor = await arriveTranslated({
      ...storedGame(game),
      ...storedSettings({ undo: 'three' }),
    });
    const played = await visitor.playOn(await visitor.playOn(game));
    await click(visitor, /^Undo/, 'Redo', 'Hint');
    await visitor.page.locator('[data-part=reason]').waitFor();
    await visitor.playOn(played);
    await click(visitor, 'Autoplay', 'Keep my game', 'New game');
    await visitor.sees('Bring back');
  });

  test('a game ends, and is reviewed and practised', async () => {
    const game = nearlyOver('lost');
    const visitor = await arriveTranslated(storedGame(game));
    await visitor.move(nextMove(game)[0]);
    await visitor.sees('One move cut your chance');
    await click(visitor, 'Review', 'Next moment', /Coach/, 'What followed', 'Next moment');
    await click(visitor, 'Previous move', /Played \d/, 'Try again', 'Show the answer', 'Play');
    await click(visitor, /^First/, 'Practise this position');
    await visitor.sees('Best try');
    await visitor.move('left', 'down', 'right', 'up');
    await click(visitor, 'Try again', 'Edit board', 'Clear');
    await visitor.sees('The board needs a tile');
  });

  test('every panel opens, and takes changes', async () => {
    const visitor = await arriveTranslated(released);
    const { page } = visitor;
    await click(visitor, 'Menu');
    for (const name of ['Statistics', 'My games', 'Share', 'Embed', 'How to play', 'Settings']) {
      await click(visitor, name);
      await visitor.seesPanel(name);
      await page.locator('dialog font:visible').nth(5).waitFor();
      for (const select of await page.locator('dialog select:not([aria-label=Language])').all())
        await select.press('ArrowDown');
      for (const box of await page.locator('dialog [type=checkbox]').all())
        await box.press('Space');
      if (name !== 'Settings') await click(visitor, 'Back');
    }
    await click(visitor, 'Change keys', /^Add a key/);
    await page.keyboard.press('q');
    await click(visitor, 'Close', 'Menu', 'My games', 'Load a game');
    for (const text of ['2 4\n8 16', '2 4\n8 15', fixture('replay-v1.txt')])
      await page.locator('textarea').fill(text);
    await click(visitor, 'Play this game');
    await visitor.sees('Loaded game');
    await click(visitor, 'My game', /^Mode/);
    await visitor.seesPanel('Modes');
  });

  test('a lesson and a round of puzzles are played', async () => {
    const visitor = await arriveTranslated({});
    const { page } = visitor;
    await page.goto(`${SITE}#learn`);
    await click(visitor, 'Start');
    await visitor.move('left');
    await click(visitor, 'Try again', 'Hint');
    await visitor.move('down');
    await click(visitor, 'Next', 'Lessons');
    await page.goto(`${SITE}#puzzles`);
    for (let puzzle = 0; puzzle < 5; puzzle++) {
      await visitor.move('left', 'up', 'right', 'down');
      await click(visitor, 'Next');
    }
    await visitor.sees('Next round');
  });

  test.each([
    ['Streak', 'daily', [/^Mode/, 'Classic']],
    ['To beat', fixture('challenge-v1.txt'), ['My game']],
  ])('the game with “%s” is played', async (words, fragment, back) => {
    const visitor = await arriveTranslated({});
    await visitor.page.goto(`${SITE}#${fragment}`);
    await visitor.sees(words);
    await visitor.move('left', 'down', 'right', 'up', 'left', 'down');
    await click(visitor, ...back);
    await visitor.sees('Hint');
  });
});

const WINDOWS = [
  [360, 640],
  [844, 390],
  [900, 1100],
  [1280, 720],
] as const;

test.each([
  [2, 4],
  [3, 4],
  [4, 2],
])('beside a %i×%i board, every header keeps its shape', async (rows, cols) => {
  const game = play('shaped', 12, { rows, cols });
  const { page } = await arrive({
    stored: { ...storedSettings({ rows, cols }), ...storedGame(game, `${rows}x${cols}-classic`) },
  });
  for (const [fragment, ready] of [
    ['', '.hint'],
    ['review', '.moments'],
    ['practice', 'text=Best try'],
  ] as const) {
    await page.evaluate(
      ([url, save]) => {
        history.pushState({ panel: null, depth: 0, save }, '', url);
        dispatchEvent(new PopStateEvent('popstate'));
      },
      [`${SITE}#${fragment}`, serializeGame(game)],
    );
    await page.locator(ready).waitFor();
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      const [masthead, bar] = await page
        .locator('.masthead, .bar')
        .evaluateAll((all) => all.map((each) => each.clientHeight));
      expect.soft(masthead, `#${fragment} at ${width}`).toBeLessThanOrEqual(72);
      expect.soft(bar, `#${fragment} at ${width}`).toBe(44);
    }
  }
});
