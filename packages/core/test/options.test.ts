import { createGame, reduce, slide, step } from '@2048/core';
import { expect, it } from 'vitest';
import { board } from './play.js';

const game = createGame({ seed: 1 });

it.each([
  [{ rules: { rows: 1 } }, 'rows must be an integer from 2 to 10, not 1'],
  [{ rules: { cols: 11 } }, 'cols must be an integer from 2 to 10, not 11'],
  [{ rules: { rows: 2.5 } }, 'rows must be an integer from 2 to 10, not 2.5'],
  [{ rules: { rows: '4' } }, 'rows must be an integer from 2 to 10, not "4"'],
  [{ rules: { target: 1000 } }, 'target must be a power of two from 4'],
  [{ rules: { target: 2 } }, 'target must be a power of two from 4'],
  [{ rules: { target: Infinity } }, 'target must be a power of two from 4'],
  [{ rules: { fourChance: 1.1 } }, 'fourChance must be a number from 0 to 1, not 1.1'],
  [{ rules: { fourChance: -0.1 } }, 'fourChance must be a number from 0 to 1'],
  [{ rules: { fourChance: NaN } }, 'fourChance must be a number from 0 to 1, not NaN'],
  [{ rules: { scoring: 'sum' } }, 'scoring must be "merges" or "total", not "sum"'],
  [{ rules: { maxMoves: 0 } }, 'maxMoves must be an integer of 1 or more, not 0'],
  [{ rules: { maxMoves: Infinity } }, 'maxMoves must be an integer of 1 or more, not Infinity'],
  [{ rules: { maxUndos: -1 } }, 'maxUndos must be an integer of 0 or more, not -1'],
  [{ rules: { maxUndos: null } }, 'maxUndos must be an integer of 0 or more, not null'],
  [{ rules: { powerUps: 'yes' } }, 'powerUps must be true or false, not "yes"'],
  [{ board: board(`${2 ** 107} ${2 ** 107} / 0 0`) }, 'totals less than 2^108'],
  [{ board: board('Infinity 0 / 0 0') }, 'board[0][0] must be 0 or a power of two'],
  [{ rules: 'tally' }, 'rules must be an object'],
  [{ seed: undefined }, 'seed must be a string or a finite number'],
  [{ seed: NaN }, 'seed must be a string or a finite number'],
  [{ score: -1 }, 'score must be an integer of 0 or more'],
  [{ board: [2, 0, 0, 0] }, 'board must be an array of rows'],
  [{ board: null }, 'board must be an array of rows'],
  [{ board: board('2 0') }, 'board rows must be an integer from 2 to 10, not 1'],
  [{ board: board('2 0 / 0') }, 'board[1].length must be 2, not 1'],
  [{ board: board('2 0 / 0 3') }, 'board[1][1] must be 0 or a power of two'],
  [{ board: board('1 0 / 0 2') }, 'board[0][0] must be 0 or a power of two'],
  [{ board: board(`${2 ** 52 + 2} 0 / 0 2`) }, 'board[0][0] must be 0 or a power of two'],
  [
    {
      board: [
        ['2', 0],
        [0, 0],
      ],
    },
    'board[0][0] must be 0 or a power of two',
  ],
  [{ board: board('0 0 / 0 0') }, 'board tiles must be 1 or more'],
])('createGame refuses %j', (options, message) => {
  expect(() => createGame({ seed: 1, ...options })).toThrow(message);
});

it('names a direction that does not exist', () => {
  const message = 'direction must be "up", "right", "down" or "left", not "north"';
  expect(() => step(game.state, 'north')).toThrow(message);
  expect(() => slide(board('2 0 / 0 0'), 'north')).toThrow(message);
  expect(() => reduce(game, { type: 'move', direction: 'north' })).toThrow(message);
});

it.each([
  [{ type: 'jump' }, 'type must be'],
  [{ type: 'swap', cells: [1] }, 'cells must be a pair of cells, not 1'],
  [{ type: 'move', direction: 'up', spawn: { cell: 9, value: 8 } }, 'spawn.value must be 2 or 4'],
  [{ type: 'seek', to: 1 }, 'to must be an integer from 0 to 0, not 1'],
  [{ type: 'seek', to: -1 }, 'to must be an integer from 0 to 0, not -1'],
  [{ type: 'restart', seed: 1, rules: { rows: 0 } }, 'rows must be an integer from 2 to 10'],
])('reduce refuses %j', (action, message) => {
  expect(() => reduce(game, action)).toThrow(message);
});
