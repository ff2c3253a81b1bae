import type { GameStore } from '@2048/react';
import { countGames } from './statistics/counting.js';
import { categoryName, MODES, rulesOf, type GameChoice, type ModeName } from './modes.js';
import { openSlot } from './slots.js';

/** A timed mode does not pause at a win: a sprint ends there, and a time attack goes straight on. */
export function skipPauseAtWin(store: GameStore, mode: ModeName): void {
  const { sprint, limitMs } = MODES[mode];
  const { listen, end, keepPlaying } = store.getState();
  listen(({ after }) => {
    if (after.status !== 'won') return;
    if (sprint) end();
    else if (limitMs) keepPlaying();
  });
}

/** The player's own game. Each size, rule set and mode keeps one. */
export function openOwn(choice: GameChoice): GameStore {
  const { mode } = choice;
  const slot = categoryName(choice);
  const rules = { ...rulesOf(choice), ...MODES[mode].rules };
  return openSlot(slot, { rules }, (store) => {
    skipPauseAtWin(store, mode);
    countGames(store, slot, mode);
  });
}
