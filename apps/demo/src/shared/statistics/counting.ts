import type { Game, GameChange, GameStore } from '@2048/react';
import { WORTH_KEEPING } from '../games/facts.js';
import { createStored } from '../storage/stored.js';
import { statisticsFormat } from './format.js';
import { countGame } from './statistics.js';

const PLAY: readonly GameChange['cause'][] = ['move', 'swap', 'remove', 'end'];

export const storedStatistics = createStored(statisticsFormat);

/** Tells of each game that is won, ends, or is put aside after ten moves, in this tab. */
export function onOutcome(store: GameStore, listener: (game: Game) => void): void {
  store.getState().listen(({ before, cause, after }) => {
    if (cause === 'restart' || cause === 'load') {
      // Another tab's move comes as a load too, and puts nothing aside.
      const left = cause === 'restart' || store.getState().earlierGames().includes(before);
      if (left && before.length >= WORTH_KEEPING) listener(before);
    } else if (PLAY.includes(cause)) {
      if (after.state.over || (after.state.won && !before.state.won)) listener(after);
    }
  });
}

/** Counts the games that are played in a store from now on. */
export function countGames(store: GameStore, slot: string): void {
  onOutcome(store, (game) => {
    const time = Date.now();
    storedStatistics.getState().update((statistics) => countGame(statistics, game, slot, time));
  });
}
