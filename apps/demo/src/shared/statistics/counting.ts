import type { Game, GameStore } from '@2048/react';
import { createStored } from '../storage/stored.js';
import { countGame, statisticsFormat } from './statistics.js';

/** A game that is left sooner than this was a false start. */
const FEWEST_MOVES = 10;

/** Tells of each game that is won, ends, or is left for a new one, in this tab and by play. */
export function onOutcome(store: GameStore, listener: (game: Game) => void): void {
  store.subscribe(({ game, cause }, { game: before }) => {
    if (game === before) return;
    const { won, over } = game.state;
    if (cause === 'move' && (over || (won && !before.state.won))) listener(game);
    if (cause === 'restart' && before.position >= FEWEST_MOVES) listener(before);
  });
}

export const storedStatistics = createStored(statisticsFormat);

/** Counts the games that are played in a store from now on. */
export function countGames(store: GameStore, slot: string): void {
  onOutcome(store, (game) => {
    storedStatistics.getState().update((value) => countGame(value, game, slot, Date.now()));
  });
}
