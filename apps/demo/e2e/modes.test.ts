import { reduce, type Game } from '@2048/core';
import type { Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { largestTile } from '../src/shared/games/facts.js';
import { fixture } from '../test/fixture.js';
import { justBefore, nearlyOver, nextMove, play } from '../test/games.js';
import { arrive, HANDS } from './arrive.js';
import { violationsOn } from './axe.js';
import { storedGame, storedSettings } from './stored.js';
import type { Visitor } from './visitor.js';

const LARGE = { rows: 5, cols: 5 };
const NOON = Date.parse('2026-12-25T12:00Z');
const mine = play('mine', 40);

/** Time stands still, but for the test's word. Timers still run. */
function setTime(page: Page, ms = 0): Promise<void> {
  return page.clock.setFixedTime(NOON + ms);
}

async function playOn(visitor: Visitor, game: Game): Promise<Game> {
  const [direction, next] = nextMove(game);
  await visitor.move(direction);
  await visitor.seesGame(next);
  return next;
}

async function summaryOf({ page }: Visitor): Promise<string[]> {
  await page.locator('.summary').waitFor();
  return page.locator('.summary :is(h2, dd)').allTextContents();
}

describe.each(HANDS)('by %s', (hand) => {
  test('Classic ends in a summary that is clear of the board, and outlasts stray input', async () => {
    const ending = nearlyOver('summed');
    const visitor = await arrive({ hand, stored: storedGame(ending), prepare: setTime });
    const { page } = visitor;
    const ended = await playOn(visitor, ending);
    const { score, moveCount } = ended.state;
    const figures = [
      `${score.toLocaleString('en')} New record`,
      `${largestTile(ended.state)} New record`,
    ];
    const summary = ['Game over', ...figures, `${moveCount}`, '–'];
    expect(await summaryOf(visitor)).toEqual(summary);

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
    const ending = nearlyOver('stuck', { powerUps: true });
    const stored = { ...storedGame(mine), ...storedGame(ending, '4x4-classic+power-ups') };
    const visitor = await arrive({ hand, stored });
    const { page } = visitor;
    await visitor.press('Mode: Classic', 'Power-ups');
    await visitor.seesGame(ending);
    const stuck = await playOn(visitor, ending);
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
    const visitor = await arrive({ hand, stored, prepare: setTime });
    await visitor.press('Mode: Classic', 'Time attack');
    await visitor.sees('Time left 3:00');
    const { state } = await playOn(visitor, mine);
    await setTime(visitor.page, 179_000);
    await visitor.sees('Time left 0:01');
    expect(await violationsOn(visitor.page)).toEqual([]);
    await setTime(visitor.page, 200_000);
    expect(await summaryOf(visitor)).toMatchObject({ 0: 'Time is up', 4: '3:00' });

    await visitor.press('Share');
    await visitor.page.goto(await visitor.copy('Copy challenge link'));
    await visitor.sees(`To beat ${state.score}`);
    await visitor.sees('Time left 3:00');
  });

  test('a sprint ends at its tile, and its time is the record and the one to beat', async () => {
    const before = justBefore(512, 'frozen', { ...LARGE, target: 512 });
    const stored = { ...storedSettings(LARGE), ...storedGame(before, '5x5-classic+sprint-512') };
    const visitor = await arrive({ hand, stored, prepare: setTime });
    await visitor.press('Mode: Classic', 'Sprint 512');
    await visitor.sees('Reach 512 as fast as you can');
    await setTime(visitor.page, 83_450);
    await playOn(visitor, before);
    expect(await summaryOf(visitor)).toMatchObject({ 0: 'You made 512!', 4: '1:23.4 New record' });
    await visitor.page.reload();
    await visitor.sees('Best 1:23.4');
    expect(await summaryOf(visitor)).toMatchObject({ 4: '1:23.4 New record' });
    expect(await violationsOn(visitor.page)).toEqual([]);

    await visitor.press('Share');
    await visitor.page.goto(await visitor.copy('Copy challenge link'));
    await visitor.sees('To beat 1:23.4');
  });

  test('the daily game is one of the modes, and no key undoes it or starts it again', async () => {
    const visitor = await arrive({ hand, stored: storedGame(mine), prepare: setTime });
    await visitor.press('Mode: Classic', 'Daily game');
    await visitor.sees('Streak');
    const moved = await playOn(visitor, play('daily-2026-12-25', 0));
    for (const key of ['u', 'Shift+N']) await visitor.page.keyboard.press(key);
    await visitor.seesGame(moved);
    await visitor.press('Mode: Daily', 'Classic');
    await visitor.seesGame(mine);
  });

  test('Autoplay asks before it takes over a game worth keeping, which is then marked', async () => {
    const visitor = await arrive({
      hand,
      stored: { ...storedGame(mine), ...storedSettings({ pace: 'slow' }) },
    });
    await visitor.press('Autoplay');
    await visitor.sees('no longer counts');
    expect(await violationsOn(visitor.page)).toEqual([]);
    await visitor.press('Keep my game');
    await playOn(visitor, mine);
    await visitor.press('Autoplay', 'Autoplay anyway');
    await visitor.sees('Autoplayed');
    await visitor.press('Undo');
    await visitor.page.reload();
    await visitor.sees('Autoplayed');
    await visitor.sees('this game sets no record');
  });
});

test('there are keys for every command, and undo can be limited to three', async () => {
  const visitor = await arrive({
    stored: { ...storedGame(mine), ...storedSettings({ keys: { redo: ['r'] } }) },
  });
  const { keyboard } = visitor.page;
  for (const [key, moves] of [
    ['u', 39],
    ['Control+z', 38],
    ['r', 39],
  ] as const) {
    await keyboard.press(key);
    await visitor.seesGame(play('mine', moves));
  }
  await visitor.press('Mode: Classic');
  await visitor.choose('Undos', 'Three');
  await visitor.press('Close', 'Undo, 1 left');
  await keyboard.press('u');
  await visitor.button('Undo, 0 left').waitFor();
  let game = play('mine', 38);
  await visitor.seesGame(game);

  for (const [key, direction] of [
    ['h', 'left'],
    ['k', 'up'],
    ['l', 'right'],
    ['j', 'down'],
  ] as const) {
    await keyboard.press(key);
    game = reduce(game, { type: 'move', direction });
  }
  await visitor.seesGame(game);
  await keyboard.press('t');
  await visitor.page.locator('[data-part=comparison]').waitFor();
  await keyboard.press('Shift+N');
  await visitor.button('Undo, 3 left').waitFor();
});

test('a swipe counts where the thumb rests, and vibration waits to be asked for', async () => {
  const visitor = await arrive({
    hand: 'touch',
    viewport: { width: 412, height: 915 },
    stored: storedGame(mine),
    prepare: (page) =>
      page.addInitScript(() => {
        navigator.vibrate = (): boolean => Boolean((document.body.dataset.buzzed = 'yes'));
      }),
  });
  const { page } = visitor;
  const note = (await page.locator('.footnote').boundingBox())!;
  let game = mine;
  async function swipeAround(y: number): Promise<void> {
    for (const [direction, across, down] of [
      ['left', -1, 0],
      ['up', 0, -1],
      ['right', 1, 0],
    ] as const) {
      await visitor.swipe(across, down, [206, y]);
      game = reduce(game, { type: 'move', direction });
    }
    await visitor.seesGame(game);
  }

  await swipeAround(880);
  expect(await page.locator('[data-buzzed]').count()).toBe(0);
  await visitor.press('Menu', 'Settings');
  await visitor.use(page.getByLabel('Vibration'));
  await visitor.use(page.getByLabel('Show time and moves'));
  await visitor.press('Close');
  await visitor.seesPanel(null);
  await swipeAround(note.y + note.height / 2);
  await page.locator('[data-buzzed]').waitFor();
  expect(await page.locator('[data-part=timer]:visible, [data-part=moves]').count()).toBe(0);
});

test('a gamepad plays once it has announced itself, but cannot restart the daily game', async () => {
  const visitor = await arrive({ prepare: setTime });
  async function hold(button: number): Promise<void> {
    await visitor.page.evaluate(async (held) => {
      for (const pressed of [-1, held]) {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === pressed }));
        Object.assign(navigator, {
          getGamepads: () => [{ index: 0, mapping: 'standard', buttons, axes: [] }],
        });
        dispatchEvent(new Event('gamepadconnected'));
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      }
    }, button);
  }
  const [START, DOWN] = [9, 13];
  await visitor.press('Mode: Classic', 'Daily game');
  await visitor.sees('Streak');
  const moves = visitor.page.locator('[data-part=moves]');
  await expect.poll(() => hold(DOWN).then(() => moves.textContent())).not.toBe('Moves 0');
  const board = await visitor.board();
  await hold(START);
  expect(await visitor.board()).toEqual(board);
});

test('a first 512 is celebrated once, and timed against the best', async () => {
  const before = justBefore(512, 'frozen', LARGE);
  const splits = fixture('splits-v1.json')
    .replace('4x4', '5x5')
    .replace('"128":39000', '"512":100000');
  const visitor = await arrive({
    stored: {
      ...storedSettings(LARGE),
      ...storedGame(before, '5x5-classic'),
      '2048:splits': splits,
    },
    prepare: setTime,
  });
  const { page } = visitor;
  await visitor.sees('0:41 −0:11.0');
  await setTime(page, 95_000);
  await playOn(visitor, before);
  await visitor.sees('512 in 1:35');
  expect(await page.locator('.confetti').count()).toBe(1);
  await visitor.sees('1:35 −0:05.0');
  await setTime(page, 99_000);
  await visitor.press('Undo');
  await playOn(visitor, before);
  await (await visitor.openTab()).sees('1:35 −0:05.0');
});

test('the target that is named is the true one', async () => {
  const small = { rows: 2, cols: 2 };
  const before = justBefore(2048, 'win', { rows: 6, cols: 6 });
  const stored = { ...storedSettings({ rows: 3, cols: 3 }), ...storedGame(before, '6x6-classic') };
  const visitor = await arrive({ stored });
  await visitor.sees('reach 512');
  await visitor.press('Menu', 'How to play');
  await visitor.sees('Reach 512');

  async function openWith(settings: Parameters<typeof storedSettings>[0]): Promise<void> {
    await visitor.page.evaluate((entries) => {
      Object.assign(localStorage, entries);
      history.replaceState(null, '');
    }, storedSettings(settings));
    await visitor.page.reload();
  }
  await openWith({ ...small, mode: 'sprint-512' });
  await visitor.sees('no room for a tile above 32');
  await openWith({ rows: 6, cols: 6 });
  await playOn(visitor, before);
  await visitor.press('Keep playing');
  await visitor.sees('Now reach 4096');
});
