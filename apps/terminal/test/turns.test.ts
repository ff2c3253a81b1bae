import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, parseGame, reduce, serializeGame } from '@2048/core';
import type { Action, Game, Rules } from '@2048/core';
import { expect, test } from 'vitest';
import { outputOf } from './in-process.js';
import { newFolder } from './program.js';

const LEFT: Action = { type: 'move', direction: 'left' };
const RIGHT: Action = { type: 'move', direction: 'right' };
const DOWN: Action = { type: 'move', direction: 'down' };
const UNDO: Action = { type: 'undo' };

const act = (game: Game, ...actions: Action[]): Game => actions.reduce(reduce, game);
const dealt = (rules: Partial<Rules>): Game => createGame({ seed: 1, rules });

const STUCK = createGame({
  seed: 1,
  rules: { powerUps: true },
  board: [
    [2, 4, 8],
    [4, 8, 2],
  ],
});

/** Loads a game, gives the commands, and saves. */
async function playOn(game: Game, commands: string): Promise<{ output: string; saved: Game }> {
  const cwd = newFolder();
  const path = join(cwd, 'game.json');
  writeFileSync(path, serializeGame(game));
  const output = await outputOf(`2 ${commands} q 3`, cwd, '--file game.json');
  expect(output).toContain('Saved to game.json.');
  return { output, saved: parseGame(readFileSync(path, 'utf8')).game };
}

test('the limits count down and hold, and there is no hint past them', async () => {
  const game = act(dealt({ maxMoves: 2, maxUndos: 1 }), LEFT);
  const { output, saved } = await playOn(game, 'd u u s a h');
  expect(output).toMatch(/Moves left: 1 +Undos left: 1[^]*move limit[^]*No undo is left/);
  expect(output).not.toContain('Hint:');
  expect(saved).toEqual(act(game, RIGHT, UNDO, DOWN));
});

test('a game that was saved while looking back goes on from where it stood', async () => {
  const game = act(dealt({ maxUndos: 0 }), LEFT, DOWN);
  const { saved } = await playOn(act(game, { type: 'seek', to: 0 }), 'd');
  expect(saved).toEqual(act(game, RIGHT));
});

test('an ended game shows its last board, and no key plays on', async () => {
  const ended = act(dealt({ powerUps: true }), LEFT, DOWN, { type: 'end' });
  const { output, saved } = await playOn(act(ended, { type: 'seek', to: 0 }), 'a d u x r');
  expect(output).toContain('this game was ended.\nn: new game   q: menu');
  expect(saved).toEqual(ended);
});

test('a stuck board offers its power-ups, and is still there after the menu', async () => {
  const { output, saved } = await playOn(STUCK, 'n q 1 x 1 1 2 1 r 2 3 x a');
  expect(output).toContain('may free the board.\nx: swap   r: remove   u: undo   q: menu');
  expect(output).toMatch(/to swap: 1 1 2\n[^]*Swaps: 0 +Removals: 0[^]*No swap is left/);
  expect(saved).toEqual(
    act(STUCK, { type: 'swap', cells: [0, 3] }, { type: 'remove', cell: 5 }, LEFT),
  );
});

test('a slip while picking says what is wrong, and spends nothing', async () => {
  const { output, saved } = await playOn(STUCK, 'r 3 1 0 q x 1 2 2 1');
  expect(output).toMatch(/from 1 to 2[^]*from 1 to 3[^]*Cancelled[^]*different values/);
  expect(saved).toEqual(STUCK);
});

test('given tiles survive, and the seed deals the next', async () => {
  const game = act(dealt({}), { ...LEFT, spawn: { cell: 15, value: 4 } });
  expect(game.custom).toBe(true);
  expect((await playOn(game, 's')).saved).toEqual(act(game, DOWN));
});
