import type { Seed } from '@2048/core';

const DAY_MS = 86_400_000;
const PREFIX = 'daily-';

/** Whole UTC days since 1970. */
export type Day = number;

export function dayAt(time: number): Day {
  return Math.floor(time / DAY_MS);
}

export function today(): Day {
  return dayAt(Date.now());
}

export function startOf(day: Day): number {
  return day * DAY_MS;
}

/** As in `2026-12-25`. */
export function dateOf(day: Day): string {
  return new Date(startOf(day)).toISOString().slice(0, 10);
}

export function seedOf(day: Day): string {
  return PREFIX + dateOf(day);
}

/** The day that a daily seed belongs to, or 0 if it holds no date. */
export function dayOf(seed: Seed): Day {
  return dayAt(Date.parse(String(seed).slice(PREFIX.length))) || 0;
}

/** A daily game counts until the end of the next day. */
export function stillCounts(day: Day, on: Day): boolean {
  return day === on || day === on - 1;
}
