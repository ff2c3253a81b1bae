import { parseGame, reduce, toBoard, type Game } from '@2048/core';
import { accuracyBands, reviewGame } from '@2048/solver';
import type { Page } from 'playwright';
import { describe, expect, onTestFinished, test } from 'vitest';
import { momentBeyond, momentsOf } from '../src/features/review/moments.js';
import { dayAt, seedOf } from '../src/games/days.js';
import { replayFragment } from '../src/games/links/links.js';
import { summarize } from '../src/games/review/summary.js';
import { play } from '../test/games.js';
import { arrive, HANDS, NOON, SITE } from './arrive.js';
import { violationsOn } from './axe.js';
import { twiceTurned } from './endgame.js';
import { storedGame } from './stored.js';

function found<Value>(value: Value | undefined | null): Value {
  if (value === undefined || value === null) throw new Error('The game has no such thing.');
  return value;
}

const lost = twiceTurned;
const stored = storedGame(lost);
const summary = summarize(lost, await reviewGame(lost));
const moments = momentsOf(summary);
const point = found(summary.turningPoints[0]);
const next = found(momentBeyond(moments, point.position, 'next'));

/** A turning point that was not the end of the game. */
const early = found(summary.turningPoints.find(({ position }) => position < lost.length - 5));

const at = (to: number, game = lost): Game => reduce(game, { type: 'seek', to });
const titled = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const percent = (share: number): string => share.toLocaleString('en', { style: 'percent' });
const fall = `from ${percent(point.bestChance)} to ${percent(point.chance)}.`;
const story = new RegExp(`move ${point.position + 1}, when ${titled(point.played)} .* ${fall}`);

function litCells(page: Page): Promise<number[]> {
  return page
    .locator('[data-part=highlight]')
    .evaluateAll((rings) =>
      rings.map(({ dataset }) => 4 * Number(dataset.row) + Number(dataset.col)),
    );
}

describe.each(HANDS)('by %s', (hand) => {
  test('a lost game offers its review, which tells where it turned and what followed', async () => {
    const visitor = await arrive({ hand, stored });
    const { page } = visitor;
    await visitor.sees(`One move cut your chance ${fall}`);
    await visitor.press('Review');
    await visitor.sees(story);
    await visitor.seesGame(at(point.position));
    expect(await litCells(page)).toEqual(point.reason.cells);
    const { tile } = found(accuracyBands.findLast(({ from }) => summary.accuracy >= from));
    await visitor.sees(`accuracy ${Math.floor(summary.accuracy)}, players usually reach ${tile}`);
    expect(await violationsOn(page)).toEqual([]);

    await visitor.press('Next moment');
    await visitor.seesGame(at(next.position));
    expect(await litCells(page)).toEqual(next.cells);

    await page.getByRole('slider').fill(`${early.position}`);
    await visitor.press(`${titled(early.played)} Played ${percent(early.chance)}`);
    await visitor.seesGame(at(early.position + 1));
    await visitor.press('Speed 1×', 'Speed 2×', 'Speed 4×', 'Speed 16×', 'What followed');
    await visitor.seesGame(at(Math.min(early.position + summary.horizon, lost.length)));

    const read = parseGame(early.example);
    const example = found(read.ok ? read.game : undefined);
    await visitor.press(`${titled(early.best)} Coach ${percent(early.bestChance)}`);
    await visitor.seesGame(at(1, example));
    await visitor.press('What followed');
    await visitor.sees('later, the game goes on');
    await visitor.seesGame(example);
  });

  test('a moment is tried again, and Practice leads back to the same place', async () => {
    const visitor = await arrive({ hand, stored, url: `${SITE}#review` });
    const { page } = visitor;
    await visitor.sees(story);
    await visitor.press('Try again');
    await visitor.sees('Which way is best here?');
    expect(await page.locator('.rim, [data-standing], [data-part=highlight]').count()).toBe(0);
    await visitor.move(point.played);
    await visitor.sees(`There is a better move than ${titled(point.played)}`);
    await page.locator('.worth[aria-pressed=true]').waitFor({ state: 'detached' });
    await visitor.seesGame(at(point.position));
    await visitor.move(point.best);
    await visitor.sees('Best move');

    await visitor.press('Next moment', 'Practise this position');
    await visitor.sees('Best try');
    await visitor.seesGame(at(next.position));
    await page.reload();
    await visitor.press('Review');
    await visitor.button('Next moment').waitFor();
    await visitor.seesGame(at(next.position));
    expect(await visitor.stored('2048:game:4x4-classic')).toBe(stored['2048:game:4x4-classic']);
  });
});

test('a second look needs no coach', async () => {
  const visitor = await arrive({ stored, url: `${SITE}#replay` });
  const { page } = visitor;
  await visitor.sees(story);
  // Once this shows, the summary has had its turn at the archive.
  await visitor.press('Menu', 'My games');
  await page.locator('.game-card').waitFor();
  const silence = await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  onTestFinished(() => silence.dispose());
  await page.goto('about:blank');
  await page.goto(`${SITE}#review`);
  await visitor.sees(story);
  await visitor.seesGame(at(point.position));
});

test('keys go from moment to moment, and any move is graded', async () => {
  const visitor = await arrive({ stored, url: `${SITE}#review` });
  await visitor.sees(story);
  await visitor.move('down');
  await visitor.seesGame(at(next.position));
  await visitor.move('up', 'left');
  await visitor.seesGame(at(point.position - 1));
  await visitor.sees(/^(The only move|Best move|Good move|Slip|Mistake)$/);
  await visitor.button(/Played \d+%/).waitFor();
});

test('in a whole game, a tap near a mark lands on it, and the graph has a text form', async () => {
  const whole = play('lost', Infinity);
  const marks = momentsOf(summarize(whole, await reviewGame(whole)));
  const visitor = await arrive({ hand: 'touch', stored: storedGame(whole), url: `${SITE}#review` });
  const { page } = visitor;
  await visitor.sees(/move \d+, when /);
  const slider = page.getByRole('slider');
  await slider.fill('0');
  const { width } = found(await slider.boundingBox());
  const { position } = found(marks[0]);
  await slider.tap({ position: { x: (width * position) / whole.length - 4, y: 20 } });
  await visitor.seesGame(at(position, whole));

  const heights = page.getByRole('list', { name: /Chance of lasting/ }).getByRole('listitem');
  expect(await heights.last().textContent()).toBe(`Move ${whole.length}: 0%`);
  expect(await page.getByRole('button', { name: /^(Turning point|Unlucky tile)/ }).count()).toBe(
    marks.length,
  );
});

test('a replay link is told as someone else’s game', async () => {
  const visitor = await arrive({ url: `${SITE}#${await replayFragment(lost)}` });
  await visitor.sees(story);
  await visitor.sees(`The chance fell ${fall}`);
});

test('a friend’s daily game is watched without the coach, while one’s own is still to play', async () => {
  const theirs = play(seedOf(dayAt(NOON)), Infinity);
  const visitor = await arrive({ time: NOON, url: `${SITE}#${await replayFragment(theirs)}` });
  await visitor.sees('once you have played the same daily game');
  await visitor.press('Next move');
  expect(await visitor.board()).toEqual(toBoard(at(1, theirs).state));
  expect(await visitor.button('Try again').isDisabled()).toBe(true);
  expect(await visitor.page.getByRole('button', { name: /Practise|Play on|%/ }).count()).toBe(0);
});

test('a hint gives its reason', async () => {
  const visitor = await arrive({ stored: storedGame(play('hinted', 100)) });
  await visitor.press('Hint');
  const reason = await visitor.page.locator('[data-part=reason]').textContent();
  const hint = await visitor.page.locator('[data-hint]').getAttribute('data-hint');
  expect(reason).toContain(titled(found(hint)));
});
