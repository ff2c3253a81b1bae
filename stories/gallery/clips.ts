import type { Action, Board } from '@2048/core';
import { createGame, reduce, step, type GameState } from '@2048/react';

/** Two positions. A board that is shown one and then the other animates the change. */
export interface Clip {
  readonly before: GameState;
  readonly after: GameState;
}

export const TILE_STATES = [
  'resting',
  'spawning',
  'sliding',
  'merging',
  'swapping',
  'removed',
] as const;

export type TileState = (typeof TILE_STATES)[number];

/** Every value that has a colour of its own, and some beyond. */
export const VALUES = [...Array.from({ length: 18 }, (_, power) => 2 << power), 2 ** 23, 2 ** 40];

function stateOf(board: Board): GameState {
  return createGame({ seed: 'tiles', board }).state;
}

function emptied(state: GameState): GameState {
  return { ...state, cells: state.cells.map(() => null) };
}

function movingRight(topRow: number[]): Clip {
  const before = stateOf([topRow, [0, 0, 0]]);
  return { before, after: step(before, 'right') };
}

function powerUp(topRow: number[], action: Action): Clip {
  const game = createGame({ seed: 'tiles', board: [topRow, [0, 0, 0]], rules: { powerUps: true } });
  return { before: game.state, after: reduce(game, action).state };
}

/** An opening position grows in, which is how any value can be seen to spawn. */
function opening(board: Board): Clip {
  const after = stateOf(board);
  return { before: emptied(after), after };
}

export function clipOf(state: TileState, value: number): Clip {
  if (state === 'sliding') return movingRight([value, 0, 0]);
  if (state === 'merging') return movingRight([value, 0, value]);
  if (state === 'swapping') return powerUp([value, 0, value * 2], { type: 'swap', cells: [0, 2] });
  if (state === 'removed') return powerUp([value, 0, value], { type: 'remove', cell: 0 });
  const clip = opening([
    [0, value, 0],
    [0, 0, 0],
  ]);
  return state === 'spawning' ? clip : { before: clip.after, after: clip.after };
}

export const EVERY_VALUE = opening([0, 5, 10, 15].map((first) => VALUES.slice(first, first + 5)));
