import type { Game } from '@2048/core';
import type { GameStore } from '@2048/react';
import { countGames, onOutcome } from './statistics/counting.js';
import { createStored } from '../ui/storage/stored.js';
import { dayAt, dayOf, seedOf, stillCounts, type Day } from './days.js';
import { restoredIn, storedRestored } from './restored.js';
import { openSlot, syncSlot } from './slots.js';
import { extendStreak, streakFormat } from './streak.js';

export const storedStreak = createStored(streakFormat);

export function today(): Day {
  return dayAt(Date.now());
}

function countTowardStreak({ state, seed }: Game): void {
  const day = dayOf(seed);
  if ((state.won || state.over) && stillCounts(day, today()))
    storedStreak.getState().update((streak) => extendStreak(streak, day));
}

export function openDaily(): GameStore {
  return openSlot('daily', { seed: seedOf(today()), undo: false }, (store) => {
    // The streak is written before the statistics, since storage may have room for only one.
    onOutcome(store, countTowardStreak);
    countGames(store, 'daily', 'daily');
  });
}

/** The player's one try at a day's game, if it has been begun. */
export function tryOn(day: Day): Game | undefined {
  const { game, earlierGames } = openDaily().getState();
  return [game, ...earlierGames(), ...restoredIn('daily')].find(
    ({ seed, length }) => seed === seedOf(day) && length > 0,
  );
}

/** Whether a game is begun and not over. */
export function isUnderWay({ length, state }: Game): boolean {
  return length > 0 && !state.over;
}

function syncedDaily(): GameStore {
  storedRestored.getState().refresh();
  syncSlot(openDaily());
  return openDaily();
}

/** Turns to today's game, which is dealt only if no tab has begun it. The game in hand is put aside. */
export function showToday(): void {
  const { game, load, restart } = syncedDaily().getState();
  const begun = tryOn(today());
  if (begun) load(begun);
  else if (game.seed !== seedOf(today())) restart({ seed: seedOf(today()) });
}

/** Turns to today's game, unless one that still counts is in hand. */
export function arriveAtDaily(): void {
  const { game } = syncedDaily().getState();
  // Storage may have had no room for the streak when this game was finished.
  countTowardStreak(game);
  if (!isUnderWay(game) || !stillCounts(dayOf(game.seed), today())) showToday();
}
