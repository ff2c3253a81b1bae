import type { Result } from '../result.js';
import type { Size } from '../rules/board.js';
import type { Direction } from '../rules/direction.js';
import type { Cause } from './refusals.js';

/** Rows of cells as they were written, not yet checked. */
export type Table = readonly (readonly string[])[];

/** Why a reading may be wrong. The text is then refused, and the reading becomes its draft. */
export interface Doubt {
  readonly cause: Cause;
  /** The line in doubt, from 1, and its text as it was written. */
  readonly line: number;
  readonly value?: string;
}

/** A board with no history. */
export interface Position {
  readonly table: Table;
  readonly score?: number;
  /** The game was saved at its win, before the player chose to play on. */
  readonly paused?: boolean;
  readonly doubt?: Doubt;
}

/** A board that was taken out of a text, and the rest of that text, with each line in its place. */
export interface Excerpted extends Position {
  readonly rest: string;
}

/** A new tile as a replay gives it, not yet checked. Rows and columns count from 0. */
export interface Placement {
  readonly row: number;
  readonly col: number;
  readonly value: number;
}

export interface RecordedMove extends Placement {
  readonly direction: Direction;
}

/** What a replay says of its own end. */
export interface Ending extends Position {
  /** The moves are known not to fit our rules. */
  readonly isForeign: boolean;
  /** The replay holds as many moves as its header counts, so it is not cut off. */
  readonly isWhole: boolean;
}

/** A game as its moves. They are unpacked as they are played, so that the first fault is named. */
export interface Replay {
  /** A given board, or else an empty one, on which the opening tiles are placed. */
  readonly start: Position | Size;
  readonly opening: readonly Placement[];
  readonly moves: Iterable<RecordedMove>;
  /** How many moves are surely meant. Any later one that cannot be played is padding. */
  readonly sureMoves?: number;
  readonly ending?: Ending;
}

/** What a reader found. One of our own saves is a `Result` already: its codec has checked it. */
export type Reading = Position | Replay | Result;

/** A long job. It yields wherever it may be paused. */
export type Work<Outcome> = Generator<void, Outcome, void>;
