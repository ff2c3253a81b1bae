import type { Day } from '../../games/days.js';

/** The streak as it stands on a day, given the days that were played. It lasts until a whole day has been missed. */
export function streakOn(days: readonly Day[], day: Day): number {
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
