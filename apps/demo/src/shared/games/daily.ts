import type { GameStore } from '@2048/react';
import { countGames, onOutcome } from '../statistics/counting.js';
import { createStored } from '../storage/stored.js';
import { dayOf, seedOf, type Day } from './days.js';
import { openSlot } from './slots.js';
import { extendStreak, streakFormat } from './streak.js';

export const storedStreak = createStored(streakFormat);

export function openDaily(today: Day): GameStore {
  return openSlot('daily', { seed: seedOf(today), undo: false }, (store) => {
    countGames(store, 'daily');
    onOutcome(store, ({ state, seed }) => {
      if (!state.won && !state.over) return;
      storedStreak.getState().update((streak) => extendStreak(streak, dayOf(seed)));
    });
  });
}

export function startDay(store: GameStore, today: Day): void {
  const { game, restart } = store.getState();
  if (dayOf(game.seed) < today) restart({ seed: seedOf(today) });
}

/** Moves on to today's game, unless an earlier day's is still in hand. */
export function catchUp(store: GameStore, today: Day): void {
  const { game } = store.getState();
  if (game.length === 0 || game.state.over) startDay(store, today);
}
