import { toBoard, type Board, type Direction, type GameState } from '@2048/core';
import type { ComparedMove } from '../view/Comparison.js';
import type { ButtonProps } from '../view/controls.js';

/** Whatever can suggest a move. `createCoach` from `@2048/solver` makes one. */
export interface Coach {
  suggest(
    board: Board,
    options: { fourChance: number; signal: AbortSignal },
  ): Promise<Direction | null>;
  /** The legal moves, best first, for a `HintButton` with `compare`. */
  compare?(
    board: Board,
    options: { fourChance: number; signal: AbortSignal },
  ): Promise<readonly ComparedMove[]>;
}

export interface CoachButtonProps extends ButtonProps {
  /** From `createCoach` in `@2048/solver`, or anything else with its `suggest`. */
  coach: Coach;
}

/** Asks about a position. It rejects once aborted, even if the coach pays the signal no heed. */
export async function ask(
  coach: Coach,
  state: GameState,
  signal: AbortSignal,
): Promise<Direction | null> {
  const direction = await coach.suggest(toBoard(state), {
    fourChance: state.rules.fourChance,
    signal,
  });
  signal.throwIfAborted();
  return direction;
}
