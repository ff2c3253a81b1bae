import {
  importGame,
  reduce,
  toBoard,
  turnsOf,
  type Board,
  type Game,
  type Refusal,
} from '@2048/core';
import { expect } from 'vitest';
import type { Step } from './replays.js';

export type Input = Parameters<typeof importGame>[0];

export function gameIn(input: Input): Game {
  const result = importGame(input, { seed: 1 });
  if (!result.ok) throw new Error(`Refused: ${result.error.message}`);
  return result.game;
}

export function boardIn(input: Input): Board {
  return toBoard(gameIn(input).state);
}

export function refusalOf(input: Input): Refusal {
  const result = importGame(input, { seed: 1 });
  if (result.ok) throw new Error(`Read as ${JSON.stringify(toBoard(result.game.state))}`);
  return result.error;
}

/** Checks that the input opens with every position and score, from the end of the opening. */
export function expectReplay(input: Input, steps: Step[], opening = 2): void {
  const result = importGame(input, { seed: 1 });
  expect(result).toEqual({ ok: true, game: expect.anything() });
  const { game } = result;
  const states = [reduce(game, { type: 'seek', to: 0 }).state];
  for (const { after } of turnsOf(game)) states.push(after);
  expect(states.map((state) => `${toBoard(state).join('/')} ${state.score}`)).toEqual(
    steps.slice(opening - 1).map((step) => `${step.board.join('/')} ${step.score}`),
  );
  expect(game.position).toBe(steps.length - opening);
}
