import { createRules, slide, type Board, type Direction } from '@2048/core';

/** When a search stops. Given both limits, it stops at whichever comes first. */
export interface Limits {
  /** The most time to take, in milliseconds. Default 10, or no limit if `depth` is given. */
  readonly timeMs?: number;
  /** How many new tiles to look past, from 1 to 30; a 4 counts as two. Alone, it is repeatable. */
  readonly depth?: number;
}

/** A legal move. Its `value` compares only with the others from the same call: higher is better. */
export interface RankedMove {
  readonly direction: Direction;
  readonly value: number;
}

/** A legal move, with the powers of two that it leaves, row by row. An empty cell is 0. */
interface Candidate {
  readonly direction: Direction;
  readonly powers: readonly number[];
}

/** All that a search needs, checked, as plain data that can be sent to a worker. */
export interface Question extends Required<Limits> {
  readonly candidates: readonly Candidate[];
  readonly rows: number;
  readonly cols: number;
  readonly fourChance: number;
}

const DEFAULT_TIME_MS = 10;
const MAX_DEPTH = 30;
const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

function outOfRange(option: string, range: string, value: unknown): RangeError {
  const given = typeof value === 'string' ? `"${value}"` : String(value);
  return new RangeError(`${option} must be ${range}, not ${given}`);
}

/** Fills in the defaults. Throws if a limit is out of range. */
export function createLimits({ timeMs, depth }: Limits): Required<Limits> {
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    throw outOfRange('timeMs', 'a finite number of 0 or more', timeMs);
  }
  if (depth === undefined) return { timeMs: timeMs ?? DEFAULT_TIME_MS, depth: MAX_DEPTH };
  if (!Number.isInteger(depth) || depth < 1 || depth > MAX_DEPTH) {
    throw outOfRange('depth', `an integer from 1 to ${MAX_DEPTH}`, depth);
  }
  return { timeMs: timeMs ?? Infinity, depth };
}

function toPowers(board: Board): number[] {
  return board.flat().map((value) => value && Math.round(Math.log2(value)));
}

/** Throws if the board is malformed or `fourChance` is out of range. */
export function createQuestion(
  board: Board,
  fourChance: number | undefined,
  limits: Required<Limits>,
): Question {
  const candidates = DIRECTIONS.flatMap((direction) => {
    const slid = slide(board, direction);
    return slid.moved ? [{ direction, powers: toPowers(slid.board) }] : [];
  });
  const rules = createRules({ rows: board.length, cols: board[0]?.length, fourChance });
  return {
    candidates,
    rows: rules.rows,
    cols: rules.cols,
    fourChance: rules.fourChance,
    ...limits,
  };
}
