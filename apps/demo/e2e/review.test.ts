import { createGame, legalMoves, reduce, step, toBoard, type Game } from '@2048/core';
import { reviewGame, reviewMove } from '@2048/solver';
import { describe, expect, test } from 'vitest';
import { costliest, marksOf } from '../src/features/review/marks.js';
import { fixture } from '../test/fixture.js';
import { play } from '../test/games.js';
import { arrive, HANDS, SITE } from './arrive.js';
import { violationsOn } from './axe.js';
import { storedGame } from './stored.js';

function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('The game has no such move.');
  return value;
}

const lost = play('reviewed', Infinity);
const stored = storedGame(lost);
const review = await reviewGame(lost);
const marks = marksOf(review.moves);
const worst = found(costliest(marks)[0]);

const at = (to: number): Game => reduce(lost, { type: 'seek', to });
const titled = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const PUZZLE = [
  [0, 0, 0, 2],
  [0, 0, 4, 8],
  [0, 16, 32, 64],
  [128, 256, 512, 1024],
];

describe.each(HANDS)('by %s', (hand) => {
  test('a lost game is reviewed, and its worst moment is tried again and played on', async () => {
    const visitor = await arrive({ hand, stored });
    const { page } = visitor;
    await visitor.press('Review');
    await visitor.sees('Cost the most');
    await visitor.sees(`Accuracy ${Math.floor(review.accuracy)}`);
    await visitor.sees(`${marks.filter(({ grade }) => grade === 'blunder').length} blunder`);
    await visitor.seesGame(at(worst.position));
    expect(await violationsOn(page)).toEqual([]);

    const { state } = at(worst.position);
    await visitor.press(`Coach ${titled(worst.best)}`);
    await visitor.seesGame({ ...lost, state: step(state, worst.best) });
    await visitor.press(`Played ${titled(worst.played)}`);
    await visitor.seesGame(at(worst.position + 1));

    await visitor.press('Try again from here');
    await visitor.seesGame(at(worst.position));
    expect(await page.locator('.rim, .answer').count()).toBe(0);
    await visitor.move(worst.played);
    await visitor.sees(titled(worst.grade));
    await visitor.press('Choose again');
    await visitor.move(worst.best);
    await visitor.sees('Best move');
    await visitor.press('Play on');
    await visitor.sees('Best try');
    await visitor.seesGame({ ...lost, state: step(state, worst.best) });
    expect(await visitor.stored('2048:game:4x4-classic')).toBe(stored['2048:game:4x4-classic']);
  });

  test('a position is practised again and again, edited and shared, and counts for nothing', async () => {
    const game = play('practised', 60);
    const visitor = await arrive({ hand, stored: storedGame(game) });
    const { page } = visitor;
    await visitor.press('Menu', 'Practice');
    await visitor.sees('Best try');
    await visitor.move(found(legalMoves(game.state)[0]));
    await expect.poll(() => visitor.board()).not.toEqual(toBoard(game.state));
    const tried = await visitor.board();
    await page.reload();
    await expect.poll(() => visitor.board()).toEqual(tried);
    await visitor.press('Start over');
    await visitor.seesGame(game);

    await visitor.press('Edit board', 'Clear');
    await visitor.sees('The board needs a tile');
    await visitor.paste(PUZZLE.join('\n'), async () => {
      await visitor.press('Paste');
      await expect.poll(() => visitor.board()).toEqual(PUZZLE);
    });
    expect(await violationsOn(page)).toEqual([]);
    await visitor.press('Practise');
    await visitor.move('left');
    await visitor.press('Share');
    const friend = await arrive({ url: await visitor.copy('Copy position link') });
    await friend.seesGame(createGame({ seed: 1, board: PUZZLE }));

    const entries = await page.evaluate(() => Object.entries(localStorage));
    const others = entries.filter(([key]) => !/^2048:game:practice|:times:/.test(key));
    expect(Object.fromEntries(others)).toEqual(storedGame(game));
  });
});

test('keys go from mark to mark and move by move, and the replay leads to the review', async () => {
  const visitor = await arrive({ stored, url: `${SITE}#replay` });
  await visitor.press('Review');
  await visitor.sees('Cost the most');
  const before = found(marks[marks.indexOf(worst) - 1]);
  await visitor.move('left');
  await visitor.seesGame(at(before.position));
  await visitor.move('right', 'up');
  await visitor.seesGame(at(worst.position - 1));
});

test('a reason gives the chances that the solver finds on that board', async () => {
  const visitor = await arrive({ stored, url: `${SITE}#review` });
  await visitor.sees('Cost the most');
  const { position, played } = found(
    marks.find(({ reason, risk }) => reason?.kind === 'risk' && risk < 0.99),
  );
  await visitor.page.getByRole('slider').fill(`${position}`);
  const { risk } = reviewMove(toBoard(at(position).state), played);
  await visitor.sees(
    `After ${titled(played)}, the chance of losing within five moves is ${Math.round(100 * risk)}%`,
  );
});

test('an unfinished daily game cannot be reviewed, even from a copy that is over', async () => {
  const seed = `daily-${new Date().toISOString().slice(0, 10)}`;
  const visitor = await arrive({ stored: storedGame(play(seed, Infinity)), url: `${SITE}#review` });
  await visitor.sees('once it is over');
});

test('version 1 of the position link opens', async () => {
  const visitor = await arrive({ url: `${SITE}#${fixture('position-v1.txt')}` });
  await visitor.seesGame(createGame({ seed: 1, board: PUZZLE }));
  await visitor.sees('Score 9,000');
});
