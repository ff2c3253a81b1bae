import type { Day } from './days.js';

export interface Streak {
  /** Each day whose game was won, or played to its end, in time. */
  readonly days: readonly Day[];
  /** The longest run of days. The first release kept only its length, so `days` may not show it. */
  readonly longest: number;
}

/** The streak as it stands on a day. It lasts until a whole day has been missed. */
export function streakOn({ days }: Streak, day: Day): number {
  const played = new Set(days);
  const last = played.has(day) ? day : day - 1;
  let length = 0;
  while (played.has(last - length)) length++;
  return length;
}

export function longestRun(days: readonly Day[]): number {
  const runs = new Map<Day, number>();
  for (const day of days.toSorted((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  return Math.max(0, ...runs.values());
}
