import { createGame, toBoard, type Board, type Game, type GameState, type Rules } from '@2048/core';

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
