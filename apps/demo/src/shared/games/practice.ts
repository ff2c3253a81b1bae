import {
  createGame,
  reduce,
  toBoard,
  type Board,
  type Game,
  type GameState,
  type Rules,
} from '@2048/core';
import type { GameStore } from '@2048/react';
import { openSlot, syncSlot } from './slots.js';

/** A game that starts from a board, with fresh tiles to come and none of the limits that it was played under. */
export function practiceGame(
  board: Board,
  score: number,
  { fourChance, scoring }: Pick<Rules, 'fourChance' | 'scoring'>,
): Game {
  const seed = Math.random().toString(36).slice(2);
  return createGame({ seed, board, score, rules: { fourChance, scoring } });
}

export function positionOf(state: GameState): Game {
  return practiceGame(toBoard(state), state.score, state.rules);
}

export function startOf(game: Game): GameState {
  return reduce(game, { type: 'seek', to: 0 }).state;
}

/** Whether two games are tries at one position. */
export function shareStart(game: Game, other: Game): boolean {
  const describe = (start: GameState): string =>
    JSON.stringify([toBoard(start), start.score, start.rules]);
  return describe(startOf(game)) === describe(startOf(other));
}

/** Practice has a slot of its own: it replaces no other game, and is never counted. */
export function openPractice(): GameStore {
  return openSlot('practice', { newGame: 'same-board' }, () => {});
}

/** Takes up a position. A try at it that is under way goes on. */
export function practise(position: Game): GameStore {
  const store = openPractice();
  syncSlot(store);
  const { game, earlierGames, load } = store.getState();
  if (!shareStart(game, position))
    load(earlierGames().find((earlier) => shareStart(earlier, position)) ?? position);
  return store;
}
