import { createGame, legalMoves, toBoard, type Board } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { play } from '../test/games.js';
import { arrive, HANDS, SITE } from './arrive.js';
import { violationsOn } from './axe.js';
import { storedGame } from './stored.js';
import type { Visitor } from './visitor.js';

/** Left makes 128 and scores as much. Down merges nothing. */
const NEAR = [
  [2, 0, 0, 0],
  [0, 0, 0, 0],
  [4, 0, 0, 0],
  [64, 64, 8, 0],
];
/** Its only moves, right and down, both lose. */
const DOOMED = [
  [8, 16, 8, 32],
  [16, 8, 16, 64],
  [8, 16, 32, 128],
  [128, 256, 512, 0],
];

function practise(board: Board, hand?: (typeof HANDS)[number]): Promise<Visitor> {
  const stored = storedGame(createGame({ seed: 'near', board }));
  return arrive({ hand, stored, url: `${SITE}#practice` });
}

async function seesBoard(visitor: Visitor, board: Board): Promise<void> {
  await expect.poll(() => visitor.board()).toEqual(board);
}

async function edit(visitor: Visitor, ...presses: string[]): Promise<void> {
  await visitor.press('Edit board');
  await visitor.sees('Set up a board');
  await visitor.press(...presses);
}

describe.each(HANDS)('by %s', (hand) => {
  test('the goal is the next tile or one beyond, and the tries that reach it are counted', async () => {
    const visitor = await practise(NEAR, hand);
    await visitor.sees('Reach 128 First try');
    await visitor.move('left');
    await visitor.sees('You made 128! Reached in 1 of 1 try');
    await visitor.press('Try again');
    await seesBoard(visitor, NEAR);
    await visitor.move('down');
    await visitor.sees('Reach 128 Reached in 1 of 1 try');
    await visitor.press('Try again');
    await visitor.sees('Reached in 1 of 2 tries');
    expect(await violationsOn(visitor.page)).toEqual([]);

    await visitor.press('Higher goal');
    await visitor.page.reload();
    await visitor.sees('Reach 256 Reached in 0 of 2 tries');
    await visitor.press('Lower goal');
    await visitor.sees('Reach 128 Reached in 1 of 2 tries');
    await visitor.press('Menu', 'Statistics');
    await visitor.sees('Finish a game');
  });

  test('a board is pasted, practised and shared, and the player’s own game stays', async () => {
    const game = play('practised', 60);
    const visitor = await arrive({ hand, stored: storedGame(game) });
    await visitor.press('Menu', 'Practice');
    await edit(visitor, 'Clear');
    await visitor.sees('The board needs a tile');
    await visitor.paste(NEAR.join('\n'), async () => {
      await visitor.press('Paste');
      await seesBoard(visitor, NEAR);
    });
    expect(await violationsOn(visitor.page)).toEqual([]);
    await visitor.press('Practise');
    await visitor.sees('Reach 128');
    await visitor.move('left');
    await visitor.press('Menu', 'Share');
    await seesBoard(await arrive({ url: await visitor.copy('Copy position link') }), NEAR);
    await visitor.press('Close', 'My game');
    await visitor.seesGame(game);
  });
});

test('version 1 of the position link opens', async () => {
  const visitor = await arrive({ url: `${SITE}#${fixture('position-v1.txt')}` });
  await seesBoard(visitor, [
    [0, 0, 0, 2],
    [0, 0, 4, 8],
    [0, 16, 32, 64],
    [128, 256, 512, 1024],
  ]);
  await visitor.sees('Score 9,000');
  await visitor.sees('Reach 2048');
});

test('a board that has only been dealt aims for 128', async () => {
  const visitor = await arrive({ url: `${SITE}#practice` });
  await visitor.sees('Reach 128 First try');
});

test('a reload goes on with a try, but opening its position again begins a new one', async () => {
  const visitor = await practise(DOOMED);
  await visitor.move('right');
  await visitor.sees('Game over');
  await visitor.page.reload();
  await visitor.sees('Game over');
  await visitor.sees('Reached in 0 of 1 try');
  await visitor.press('My game', 'Menu', 'Practice');
  await visitor.sees('Reached in 0 of 1 try');
  await seesBoard(visitor, DOOMED);

  await visitor.move('down');
  await visitor.sees('Reached in 0 of 2 tries');
  await visitor.press('Menu', 'Practice');
  await seesBoard(visitor, DOOMED);
});

test('after a loss, Practice opens the last board that had room', async () => {
  const lost = play('lost', Infinity);
  const visitor = await arrive({ stored: storedGame(lost) });
  await visitor.press('Menu', 'Practice');
  await visitor.sees('First try');
  const boards = Array.from({ length: 60 }, (_, back) =>
    toBoard(play('lost', lost.length - back).state),
  );
  const withRoom = boards.find((board) => board.flat().filter((tile) => !tile).length >= 4);
  expect(await visitor.board()).toEqual(withRoom);
});

test('a board that never had a move opens in the editor', async () => {
  const dead = play('lost', Infinity).state;
  expect(legalMoves(dead)).toEqual([]);
  const visitor = await practise(toBoard(dead));
  await visitor.sees('The board needs a tile, and a move to make.');
});

test('the best try outlasts a dozen longer ones and a reload, and autoplay cannot set it', async () => {
  const visitor = await practise(NEAR);
  await visitor.move('left');
  for (let tries = 0; tries < 12; tries++) {
    await visitor.page.keyboard.press('Shift+N');
    await seesBoard(visitor, NEAR);
    await visitor.move('down', 'up', 'down');
  }
  await visitor.press('Try again');
  await visitor.page.reload();
  await visitor.sees('Reached in 1 of 13 tries');
  await visitor.sees('Best try 128');

  await visitor.press('Hint', 'Autoplay');
  await visitor.sees('Not counted');
  const score = visitor.page.locator('[data-part=score]');
  await expect.poll(async () => Number(/\d+/.exec(await score.innerText()))).toBeGreaterThan(128);
  await visitor.press('Try again');
  await visitor.sees('Reach 128 Reached in 1 of 13 tries');
  await visitor.sees('Best try 128');
});

test('a try at another position that is brought back survives a reload', async () => {
  const visitor = await practise(NEAR);
  await visitor.move('left');
  await visitor.sees('You made 128!');
  const tried = await visitor.board();
  await visitor.press('Menu', 'Practice');
  await visitor.sees('Reach 256 First try');
  await visitor.press('Bring back');
  await visitor.sees('You made 128!');
  await visitor.page.reload();
  await visitor.sees('You made 128! Reached in 1 of 1 try');
  await seesBoard(visitor, tried);
});

test('the editor has a size, and keeps its board through a reload and Back', async () => {
  const visitor = await practise(NEAR);
  const { page } = visitor;
  await visitor.move('left');
  await edit(visitor);
  await page.getByLabel('Rows').selectOption('2');
  await seesBoard(visitor, NEAR.slice(0, 2));
  await page.getByLabel('Rows').selectOption('5');
  await page.getByLabel('Columns').selectOption('3');
  const edited = [...NEAR, [0, 0, 0]].map((row) => row.slice(0, 3));
  await seesBoard(visitor, edited);

  await page.reload();
  await visitor.sees('Set up a board');
  await seesBoard(visitor, edited);
  await page.goBack();
  await visitor.sees('You made 128!');
  await edit(visitor);
  await seesBoard(visitor, edited);
  await visitor.press('Practise');
  await visitor.sees('First try');
  await seesBoard(visitor, edited);
  await page.goBack();
  await visitor.sees('Set up a board');
  await seesBoard(visitor, edited);

  await visitor.press('Reset');
  await seesBoard(visitor, NEAR);
  await visitor.press('Practise');
  await visitor.sees('You made 128!');
});

test('the editor shares the board on show, and nothing while that is empty', async () => {
  const visitor = await practise(NEAR);
  await edit(visitor);
  await visitor.page.getByLabel('Rows').selectOption('3');
  await visitor.press('Menu', 'Share');
  const friend = await arrive({ url: await visitor.copy('Copy position link') });
  await seesBoard(friend, NEAR.slice(0, 3));
  await visitor.press('Close', 'Clear', 'Menu', 'Share');
  await visitor.page.locator('dialog').getByText('The board needs a tile').waitFor();
  expect(await visitor.button(/Copy|Save/).count()).toBe(0);
});

test('the way back from Practice leads to the same place in a review', async () => {
  const visitor = await arrive({ stored: storedGame(play('reviewed', 20)), url: `${SITE}#review` });
  await visitor.page.locator('.figure', { hasText: /Accuracy \d/ }).waitFor();
  await visitor.page.keyboard.press('Home');
  await visitor.move('right', 'right', 'right');
  const there = play('reviewed', 3);
  await visitor.seesGame(there);
  await visitor.press('Practise this position');
  await visitor.sees('First try');
  await visitor.move('left', 'up');
  await edit(visitor, 'Practise');
  await visitor.sees('Best try');
  await visitor.page.reload();
  await visitor.press('Review');
  await visitor.page.waitForURL(/#review$/);
  await visitor.seesGame(there);
});
