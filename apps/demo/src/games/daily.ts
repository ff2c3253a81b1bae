import type { Game } from '@2048/core';
import type { GameRecord, GameStore } from '@2048/react';
import { dayOf, seedOf, stillCounts, today, type Day } from './days.js';
import { openSlot } from './slots.js';

export function openDaily(): GameStore {
  return openSlot('daily');
}

/** The player's one try at a day's game, if it has been begun. */
export function tryOn(day: Day): GameRecord | undefined {
  const { record, earlierRecords } = openDaily().getState();
  return [record, ...earlierRecords()].find(
    ({ game }) => game.seed === seedOf(day) && game.length > 0,
  );
}

/** Whether a game is begun and not over. */
export function isUnderWay({ length, state }: Game): boolean {
  return length > 0 && !state.over;
}

/** Turns to today's game, which is dealt only if no tab has begun it. The game in hand is put aside. */
export function showToday(): void {
  openDaily().getState().refresh();
  const { game, load, restart } = openDaily().getState();
  if (game.seed === seedOf(today())) return;
  const begun = tryOn(today());
  if (begun) load(begun);
  else restart({ seed: seedOf(today()) });
}

/** Turns to today's game, unless one that still counts is in hand. */
export function arriveAtDaily(): void {
  openDaily().getState().refresh();
  const { game } = openDaily().getState();
  if (!isUnderWay(game) || !stillCounts(dayOf(game.seed), today())) showToday();
}
