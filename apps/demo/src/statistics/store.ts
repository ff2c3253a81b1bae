import type { GameStore } from '@2048/react';
import { createLedger } from '../storage/ledger.js';
import { onOutcome } from './outcomes.js';
import { countGame, statisticsFormat } from './statistics.js';

export const statisticsLedger = createLedger(statisticsFormat);

/** Counts the games that are played in a store from now on. */
export function countGames(store: GameStore, slot: string): void {
  onOutcome(store, (game) => {
    statisticsLedger.getState().update((value) => countGame(value, game, slot, Date.now()));
  });
}
