import { largestTile, reduce, serializeGame, toBoard, type Game } from '@2048/core';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { nextMove, play, wander } from '../test/games.js';
import { arrive, HANDS, SITE } from './arrive.js';
import { storedGame, storedSettings } from './stored.js';
import type { Visitor } from './visitor.js';

const game = play('watched', 40);
const stored = storedGame(game);

function at(to: number, whole = game): Game {
  return reduce(whole, { type: 'seek', to });
}

async function rewind(visitor: Visitor): Promise<void> {
  await visitor.press('Menu', 'Review');
  await visitor.page.getByRole('slider').fill('0');
}

describe.each(HANDS)('by %s', (hand) => {
  test('a replay steps, plays, pauses, speeds up and jumps to a milestone', async () => {
    const visitor = await arrive({ hand, stored });
    const position = async (): Promise<number> =>
      Number(await visitor.page.getByRole('slider').inputValue());
    await rewind(visitor);
    await visitor.press('Next move', 'Next move', 'Previous move');
    await visitor.seesGame(at(1));

    await visitor.press('Play');
    await expect.poll(position).toBeGreaterThan(1);
    await visitor.press('Pause');
    await visitor.seesGame(at(await position()));
    await visitor.press('Speed 1×', 'Speed 2×', 'Speed 4×', 'Speed 16×', 'Play');
    await expect.poll(position).toBe(40);

    const tile = largestTile(game.state);
    await visitor.press(new RegExp(`^First ${tile}`));
    const first = await position();
    expect([first - 1, first].map((to) => largestTile(at(to).state))).toEqual([tile / 2, tile]);
  });

  test('playing on from a replay leaves the watched game as it was', async () => {
    const visitor = await arrive({ hand, stored });
    await rewind(visitor);
    await visitor.press('Next move', 'Play on from here');
    await visitor.sees('Loaded game');
    await visitor.move(nextMove(at(1))[0]);
    await visitor.seesGame(at(2));
    await visitor.page.goBack();
    await visitor.sees('Play on from here');
    await visitor.page.goBack();
    await visitor.seesGame(game);
  });
});

test('arrows step through a replay, but not behind a dialog', async () => {
  const visitor = await arrive({ stored });
  await visitor.press('Menu', 'Review');
  await visitor.sees('Next moment');
  await visitor.page.keyboard.press('Home');
  await visitor.seesGame(at(0));
  await visitor.move('left', 'right', 'right', 'right', 'left');
  await visitor.seesGame(at(2));
  await visitor.press('Menu');
  await visitor.page.keyboard.press('ArrowRight');
  await visitor.press('Close');
  await visitor.seesPanel(null);
  await visitor.seesGame(at(2));
});

test('a finger on the scrubber reaches any part of 50,000 moves', async () => {
  const long = wander(50_000);
  const visitor = await arrive({
    hand: 'touch',
    stored: { ...storedSettings({ rows: 10, cols: 10 }), ...storedGame(long, '10x10-classic') },
  });
  await visitor.press('Menu', 'Review');
  const scrubber = visitor.page.getByRole('slider');
  await scrubber.tap();
  await expect.poll(async () => Number(await scrubber.inputValue())).toBeCloseTo(25_000, -3);
  await visitor.seesGame(at(Number(await scrubber.inputValue()), long));
  await scrubber.press('End');
  await visitor.seesGame(long);
});

test('from any move of a replay, Save to a file saves the whole game', async () => {
  const visitor = await arrive({ stored, url: `${SITE}#replay` });
  await visitor.page.getByRole('slider').fill('10');
  await visitor.press('Menu', 'Share');
  const download = visitor.page.waitForEvent('download');
  await visitor.press('Save to a file');
  expect((await download).suggestedFilename()).toBe(`2048-4x4-${game.state.score}.json`);
  expect(await text(await (await download).createReadStream())).toBe(serializeGame(game));
});

test('a game that was ended, with no undos, is watched both ways and played on', async () => {
  const ended = reduce(play('watched', 20, { maxUndos: 0 }), { type: 'end' });
  const visitor = await arrive({ hand: 'touch', stored: storedGame(ended), url: `${SITE}#replay` });
  await visitor.page.getByRole('slider').fill('0');
  await visitor.press('Next move', 'Next move', 'Previous move', 'Play on from here');
  await visitor.sees('Loaded game');
  await visitor.move(nextMove(at(1))[0]);
  await expect.poll(() => visitor.board()).not.toEqual(toBoard(at(1).state));
});

test('a drag along the graph scrubs, and the slider’s own keys step', async () => {
  const visitor = await arrive({ stored, url: `${SITE}#replay` });
  const { page } = visitor;
  const slider = page.getByRole('slider');
  const { x, y, width } = await slider.evaluate((each): DOMRect =>
    each.getBoundingClientRect().toJSON(),
  );
  await page.mouse.move(x + 0.2 * width, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, y - 40, { steps: 3 });
  await visitor.seesGame(at(24));
  await page.mouse.up();
  await slider.press('ArrowUp');
  await visitor.seesGame(at(25));
});
