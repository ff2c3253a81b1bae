/** When a search stops. Given both limits, it stops at whichever comes first. */
export interface Limits {
  /** The most time to take, in milliseconds. Default 10, or no limit if `depth` is given. */
  readonly timeMs?: number;
  /** How many new tiles to look past, from 1 to 30; a 4 counts as two. Alone, it is repeatable. */
  readonly depth?: number;
}

const DEFAULT_TIME_MS = 10;
const MAX_DEPTH = 30;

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
