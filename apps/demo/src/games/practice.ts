import { createGame, toBoard, type Board, type Game, type GameState, type Rules } from '@2048/core';
import type { GameStore } from '@2048/react';
import { startingState } from './facts.js';
import { openSlot } from './slots.js';

export function randomSeed(): string {
  return Math.random().toString(36).slice(2);
}

/** A game that starts from a board, with fresh tiles to come and none of the limits that it was played under. */
export function practiceGame(
  board: Board,
  score: number,
  { fourChance, scoring }: Pick<Rules, 'fourChance' | 'scoring'>,
): Game {
  return createGame({ seed: randomSeed(), board, score, rules: { fourChance, scoring } });
}

export function practiceFrom(state: GameState): Game {
  return practiceGame(toBoard(state), state.score, state.rules);
}

/** Whether two games are tries at one position. */
export function haveSameStart(game: Game, other: Game): boolean {
  const describe = (start: GameState): string =>
    JSON.stringify([toBoard(start), start.score, start.rules]);
  return describe(startingState(game)) === describe(startingState(other));
}

/** Practice has a slot of its own: it replaces no other game, and is never counted. */
export function openPractice(): GameStore {
  return openSlot('practice');
}

/** Puts a position in the practice slot. If there is already a try at it, that one goes on. */
export function loadPractice(position: Game): GameStore {
  const store = openPractice();
  store.getState().refresh();
  const { game, earlierRecords, load } = store.getState();
  if (!haveSameStart(game, position))
    load(earlierRecords().find((earlier) => haveSameStart(earlier.game, position)) ?? position);
  return store;
}
