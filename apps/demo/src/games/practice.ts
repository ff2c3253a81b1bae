import { createGame, toBoard, type Board, type Game, type GameState, type Rules } from '@2048/core';
import { randomSeed } from '@2048/react';

/** In practice the board gives the size and the target, and there are no limits or power-ups. */
const UNSET = {
  rows: undefined,
  cols: undefined,
  target: undefined,
  maxMoves: undefined,
  maxUndos: undefined,
  powerUps: undefined,
};

/** A game that starts from a board, with fresh tiles to come. */
export function practiceGame(board: Board, score: number, rules: Partial<Rules>): Game {
  return createGame({ seed: randomSeed(), board, score, rules: { ...rules, ...UNSET } });
}

export function practiceFrom(state: GameState): Game {
  return practiceGame(toBoard(state), state.score, state.rules);
}
