import type { GameStore } from '@2048/react';
import { countGames } from '../statistics/counting.js';
import { categoryName, MODES, rulesOf, type GameChoice } from './modes.js';
import { refereeRace } from './races.js';
import { openSlot } from './slots.js';

/** The player's own game. Each size, rule set and mode keeps one. */
export function openOwn(choice: GameChoice): GameStore {
  const { mode } = choice;
  const slot = categoryName(choice);
  const rules = { ...rulesOf(choice), ...MODES[mode].rules };
  return openSlot(slot, { rules }, (store) => {
    refereeRace(store, mode);
    countGames(store, slot, mode);
  });
}
