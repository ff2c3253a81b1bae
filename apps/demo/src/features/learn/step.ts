import type { Board, Direction } from '@2048/core';
import type { MessageDescriptor } from '@lingui/core';

/** What passes a step. In every step, a player who gives up the corner by choice fails. */
type Goal =
  /** Merge two tiles into this one. */
  | { readonly kind: 'make'; readonly tile: number }
  /** Bring the largest tile into the corner. */
  | { readonly kind: 'corner' }
  /** Have the bottom row full, with nothing to merge in it. */
  | { readonly kind: 'lock' }
  /** Make all of the step's moves, and never leave the corner. */
  | { readonly kind: 'hold' };

/** One thing to learn, on a 4×4 board whose corner is bottom left. */
export interface Step {
  /** Names the step in stored progress, and is the seed of its new tiles. */
  readonly id: string;
  readonly says: MessageDescriptor;
  readonly board: Board;
  /** The cells that the text speaks of. They are ringed until the first move. */
  readonly lit?: readonly number[];
  readonly goal: Goal;
  /** How many moves may be made. Without it, the player has as long as the board lasts. */
  readonly moves?: number;
  /** The cell where a 2 comes after each of the first moves. Where it is taken, the seed's tile comes. */
  readonly twos?: readonly number[];
  /** Moves of which the last looks good and fails, and what to say then in place of the usual reason. */
  readonly tempting: { readonly moves: readonly Direction[]; readonly says?: MessageDescriptor };
}

export interface Lesson {
  /** All that it teaches, in one line. */
  readonly teaches: MessageDescriptor;
  readonly steps: readonly [Step, ...Step[]];
}
