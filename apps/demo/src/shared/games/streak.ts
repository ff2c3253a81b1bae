import * as v from 'valibot';
import { wholeNumber, type Format } from '../storage/format.js';
import type { Day } from './days.js';

export interface Streak {
  /** The latest day whose game was won or played to its end. */
  readonly lastDay: Day;
  /** How many such days in a row lead up to it. */
  readonly length: number;
  readonly longest: number;
}

export const streakFormat: Format<Streak> = {
  key: '2048:daily',
  migrations: [],
  shape: v.object({ lastDay: wholeNumber(), length: wholeNumber(), longest: wholeNumber() }),
  empty: { lastDay: 0, length: 0, longest: 0 },
};

/** The streak as it stands on a day. It lasts until a whole day has been missed. */
export function streakOn({ lastDay, length }: Streak, day: Day): number {
  return day - lastDay <= 1 ? length : 0;
}

/** Counts a day's game, once, for its own day and not for the one on which it was finished. */
export function extendStreak(streak: Streak, day: Day): Streak {
  if (day <= streak.lastDay) return streak;
  const length = streakOn(streak, day) + 1;
  return { lastDay: day, length, longest: Math.max(length, streak.longest) };
}
