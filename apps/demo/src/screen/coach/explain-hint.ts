import { toBoard, type Direction, type GameState } from '@2048/core';
import { explainMove } from '@2048/solver';
import { describeReason } from './reason-words.js';

export function explainHint(direction: Direction, state: GameState): string {
  const { fourChance } = state.rules;
  return describeReason(direction, explainMove(toBoard(state), direction, { fourChance }));
}
