import { reviewGame } from '@2048/solver';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { puzzleShape } from '../src/features/puzzles/puzzle.js';
import { chooseRound } from '../src/features/puzzles/round.js';
import data from '../src/features/puzzles/shipped.json';
import { turnPuzzle } from '../src/features/puzzles/turn.js';
import { summarize } from '../src/games/review/summary.js';
import { arrive, HANDS, NOON, SITE } from './arrive.js';
import { violationsOn } from './axe.js';
import { twiceTurned } from './endgame.js';
import { storedGame, storedSettings } from './stored.js';
import type { Visitor } from './visitor.js';

const PUZZLES = `${SITE}#puzzles`;
const DAY_MS = 86_400_000;

const shipped = v.parse(v.array(puzzleShape), data);
const [first, ...others] = chooseRound({ own: [], shipped, histories: new Map() }, NOON);
if (!first) throw new Error('A round has puzzles.');

async function seesBoard(visitor: Visitor, { board }: { board: unknown }): Promise<void> {
  await expect.poll(() => visitor.board()).toEqual(board);
}

function figuresOn({ page }: Visitor): Promise<string[]> {
  return page.locator('.worth b').filter({ hasText: '%' }).allTextContents();
}

describe.each(HANDS)('by %s', (hand) => {
  test('a round explains five puzzles, ends with a result, and a missed one returns turned', async () => {
    const visitor = await arrive({ hand, url: PUZZLES, time: NOON });
    const { page } = visitor;
    await seesBoard(visitor, first);
    expect(await figuresOn(visitor)).toEqual([]);
    expect(await violationsOn(page)).toEqual([]);

    await visitor.move(first.against);
    await visitor.sees('Not this time.');
    await page.locator(`[data-hint=${first.best}] [data-part=highlight]`).first().waitFor();
    await seesBoard(visitor, first);
    const figures = Object.values(first.chances).map((chance) => `${Math.round(chance * 100)}%`);
    expect((await figuresOn(visitor)).sort()).toEqual(figures.sort());
    expect(await violationsOn(page)).toEqual([]);
    // A second move is only a look.
    await visitor.move(first.best);
    await expect.poll(() => visitor.board()).not.toEqual(first.board);

    for (const puzzle of others) {
      await visitor.press('Next');
      await seesBoard(visitor, puzzle);
      await visitor.move(puzzle.best);
      await visitor.sees('Solved.');
    }
    await visitor.press('Next');
    await visitor.sees('Solved: 4 of 5');
    expect(await violationsOn(page)).toEqual([]);
    await visitor.press('Next round');
    await seesBoard(visitor, shipped[2] ?? first);

    await page.clock.setFixedTime(NOON + DAY_MS);
    await page.reload();
    const turned = turnPuzzle(first, 1);
    await seesBoard(visitor, turned);
    await visitor.move(turned.best);
    await visitor.sees('Solved.');
  });
});

test('the turning points of a reviewed game come first, with every move priced, offline too', async () => {
  const lost = twiceTurned;
  const [point] = summarize(lost, await reviewGame(lost)).turningPoints;
  if (!point) throw new Error('The game has a turning point.');
  const visitor = await arrive({ stored: storedGame(lost), serviceWorkers: 'allow' });
  const { page } = visitor;
  await visitor.sees('One move cut your chance');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.context().setOffline(true);
  await page.goto(`${SITE}?again#puzzles`);

  await seesBoard(visitor, point);
  await visitor.sees('From your game');
  await visitor.move(point.best);
  await visitor.sees('Solved.');
  const legal = await page.locator('.worth:not([data-blocked])').count();
  await expect.poll(() => figuresOn(visitor)).toHaveLength(legal);
  expect(await figuresOn(visitor)).toContain(`${Math.round(point.chance * 100)}%`);
});

test('a puzzle has one row of arrows, even with direction buttons on', async () => {
  const stored = storedSettings({ directionButtons: true });
  const visitor = await arrive({ url: PUZZLES, time: NOON, stored });
  await seesBoard(visitor, first);
  expect(await visitor.page.getByRole('button', { name: /^Down/ }).count()).toBe(1);
});
