import * as v from 'valibot';
import { wholeNumber, type Format } from './format.js';
import type { Day } from './days.js';

export interface Streak {
  /** Each day whose game was won, or played to its end, in time. Earliest first. */
  readonly days: readonly Day[];
  /** The longest run of days. Version 1 kept only its length, so `days` may not show it. */
  readonly longest: number;
}

const version1 = v.object({
  lastDay: wholeNumber(),
  length: wholeNumber(0, 36_500),
  longest: wholeNumber(),
});

function toVersion2(data: unknown): Streak {
  const { lastDay, length, longest } = v.parse(version1, data);
  return { days: Array.from({ length }, (_, index) => lastDay - length + 1 + index), longest };
}

export const streakFormat: Format<Streak> = {
  key: '2048:daily',
  migrations: [toVersion2],
  shape: v.object({ days: v.array(wholeNumber()), longest: wholeNumber() }),
  empty: { days: [], longest: 0 },
};

/** The streak as it stands on a day. It lasts until a whole day has been missed. */
export function streakOn({ days }: Streak, day: Day): number {
  const played = new Set(days);
  const last = played.has(day) ? day : day - 1;
  let length = 0;
  while (played.has(last - length)) length++;
  return length;
}

export function mergeStreaks(ours: Streak, theirs: Streak): Streak {
  const days = [...new Set([...ours.days, ...theirs.days])].sort((a, b) => a - b);
  let longest = Math.max(ours.longest, theirs.longest);
  let run = 0;
  for (const [index, day] of days.entries()) {
    run = days[index - 1] === day - 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  return { days, longest };
}

/** Counts a day's game, once, for its own day and not for the one on which it was finished. */
export function extendStreak(streak: Streak, day: Day): Streak {
  return streak.days.includes(day) ? streak : mergeStreaks(streak, { days: [day], longest: 0 });
}
