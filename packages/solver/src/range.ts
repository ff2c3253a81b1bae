// A programmer's mistake throws, and names the option and its range.

export function outOfRange(option: string, range: string, value: unknown): RangeError {
  const given = typeof value === 'string' ? `"${value}"` : String(value);
  return new RangeError(`${option} must be ${range}, not ${given}`);
}

/** Throws unless the value is a whole number from 1 to `max`. */
export function ensureCount(option: string, value: number, max: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= max) return;
  throw outOfRange(option, `an integer from 1 to ${max}`, value);
}
