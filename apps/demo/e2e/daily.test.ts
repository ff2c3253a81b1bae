import { createGame, step } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { nextMove, play } from '../test/games.js';
import { arrive, HANDS, SITE } from './arrive.js';
import { nearlyLost } from './endgame.js';
import { storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

const SEED = 'daily-2026-12-26';
const NEXT_SEED = 'daily-2026-12-27';
const ending = nearlyLost(SEED);
const [lastMove, ended] = nextMove(ending);
// A streak of 3, up to the day before.
const inHand = { ...storedGame(ending, 'daily'), '2048:daily': fixture('daily-v1.json') };

function arriveAt(time: string, arrival: Parameters<typeof arrive>[0]): Promise<Visitor> {
  return arrive({ url: `${SITE}#daily`, time, ...arrival });
}

describe.each(HANDS)('by %s', (hand) => {
  test('the daily game follows the UTC day, has no aids, and leaves the free game alone', async () => {
    const mine = play('mine', 40);
    const timezoneId = hand === 'touch' ? 'Pacific/Auckland' : 'America/Los_Angeles';
    const visitor = await arriveAt('2026-12-26T18:00Z', {
      hand,
      timezoneId,
      url: SITE,
      stored: storedGame(mine),
    });
    await visitor.press('Mode: Classic', 'Daily game');
    await visitor.sees('Daily · Dec 26');
    await visitor.playOn(play(SEED, 0));
    for (const key of ['u', 'Shift+N']) await visitor.page.keyboard.press(key);
    await visitor.seesGame(play(SEED, 1));
    expect(await visitor.button(/Undo|Redo|Hint|Autoplay|New game|Try again/).count()).toBe(0);
    await visitor.press('Mode: Daily', 'Classic');
    await visitor.seesGame(mine);
    await visitor.page.goBack();
    await visitor.seesGame(play(SEED, 1));
  });

  test('finishing it extends the streak, and gives a result to copy', async () => {
    const visitor = await arriveAt('2026-12-26T18:00Z', { hand, stored: inHand });
    await visitor.move(lastMove);
    await visitor.sees('Streak 4');
    const score = ended.state.score.toLocaleString('en');
    const lines = (await visitor.copy('Copy result')).split('\n');
    expect(lines).toHaveLength(7);
    expect(lines[1]).toMatch(new RegExp(`^Score ${score} · .* · Streak 4$`));
    expect(lines.at(-1)).toBe(`${SITE}#daily`);
    await visitor.page.reload();
    await visitor.sees('The next game comes in');
    await visitor.seesGame(ended);
  });
});

test('midnight does not take away a game in hand, which counts for its own day', async () => {
  const visitor = await arrive({
    url: `${SITE}#daily`,
    stored: inHand,
    prepare: (page) => page.clock.install({ time: '2026-12-26T23:50Z' }),
  });
  await visitor.page.clock.fastForward('20:00');
  await visitor.sees('from an earlier day');
  await visitor.page.reload();
  await visitor.seesGame(ending);
  await visitor.move(lastMove);
  await visitor.sees('Streak 4');
  await visitor.press('Play today’s');
  await visitor.seesGame(play(NEXT_SEED, 0));
  await visitor.sees('Streak 4');
});

test('a finished game gives way to the next day’s', async () => {
  const visitor = await arriveAt('2026-12-27T09:00Z', { stored: storedGame(ended, 'daily') });
  await visitor.seesGame(play(NEXT_SEED, 0));
});

test('a win counts for the day, and the game goes on, locked until it is over', async () => {
  const winning = createGame({
    seed: SEED,
    board: [
      [1024, 1024, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ],
  });
  const visitor = await arriveAt('2026-12-26T18:00Z', { stored: storedGame(winning, 'daily') });
  await visitor.move('left');
  await visitor.sees('Streak 1');
  await visitor.press('Keep playing');
  await visitor.move('down');
  await visitor.seesGame({ ...winning, state: step(step(winning.state, 'left'), 'down') });
  await visitor.press('Menu');
  expect(await visitor.button('Review').isDisabled()).toBe(true);
});
