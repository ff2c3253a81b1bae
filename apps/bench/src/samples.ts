export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median, with the least and the most in brackets. */
export function spread(samples: readonly number[], unit: string, digits = 2): string {
  const [mid, least, most] = [median(samples), Math.min(...samples), Math.max(...samples)].map(
    (value) => value.toFixed(digits),
  );
  return `${mid}${unit} (${least}–${most})`;
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export interface Comparison {
  readonly first: number[];
  readonly second: number[];
  /** First over second, round by round, so that a slow spell of the machine falls on both. */
  readonly ratios: number[];
}

type Measure = (round: number) => number | Promise<number>;

/** Measures two things in turns, after one round of warming up. Each goes first every other round. */
export async function inTurns(
  rounds: number,
  first: Measure,
  second: Measure,
): Promise<Comparison> {
  const result: Comparison = { first: [], second: [], ratios: [] };
  for (let round = 0; round <= rounds; round++) {
    const early = round % 2 === 1 ? await second(round) : null;
    const one = await first(round);
    const other = early ?? (await second(round));
    if (round === 0) continue;
    result.first.push(one);
    result.second.push(other);
    result.ratios.push(one / other);
  }
  return result;
}
