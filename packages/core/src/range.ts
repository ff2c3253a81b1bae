/** Reports a programmer's mistake: which option is wrong, what it may be, and what it was. */
export function outOfRange(option: string, range: string, value: unknown): RangeError {
  const given = typeof value === 'string' ? `"${value}"` : String(value);
  return new RangeError(`${option} must be ${range}, not ${given}`);
}

/** Throws unless the value is a whole number within the bounds. */
export function ensureInteger(option: string, value: number, min: number, max = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  throw outOfRange(option, `an integer ${range}`, value);
}
