import type { GameStore } from '@2048/react';
import { countGames } from '../statistics/counting.js';
import { MODES, nameOf, rulesOf, type GameChoice } from './modes.js';
import { openSlot } from './slots.js';

/** As in `4x4-classic`, with `+` and the mode's name after it for any mode but Classic. */
function ownSlot(choice: GameChoice): string {
  return [nameOf(choice), choice.mode].join('+').replace(/\+classic$/, '');
}

/** The player's own game. Each size, rule set and mode keeps one. */
export function openOwn(choice: GameChoice): GameStore {
  const slot = ownSlot(choice);
  const rules = { ...rulesOf(choice), ...MODES[choice.mode].rules };
  return openSlot(slot, { rules }, (store) => countGames(store, slot));
}
