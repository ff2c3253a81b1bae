export interface Bar {
  readonly holds: boolean;
  readonly text: string;
}

export function atMost(value: number, limit: number, unit: string): Bar {
  return { holds: value <= limit, text: `at most ${limit.toLocaleString('en')}${unit}` };
}

export function atLeast(value: number, limit: number, unit: string): Bar {
  return { holds: value >= limit, text: `at least ${limit.toLocaleString('en')}${unit}` };
}

/** Prints one figure. A bar that is missed fails the run. */
export function report(what: string, figure: string, bar?: Bar): void {
  const verdict = bar ? `${bar.holds ? 'holds' : 'MISSED'}: ${bar.text}` : '';
  console.log(`${what.padEnd(50)} ${figure.padEnd(30)} ${verdict}`.trimEnd());
  if (bar && !bar.holds) process.exitCode = 1;
}
