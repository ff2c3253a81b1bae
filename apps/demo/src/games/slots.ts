// A slot is one store in localStorage. It holds the game in hand, which is the one that its screen
// shows, and a few earlier ones for Bring back. The archive keeps them all for good.

import type { Game } from '@2048/core';
import { createGameStore, type GameStore } from '@2048/react';
import { archiveStatus } from './archive/status.js';
import { categoryName, MODES, type GameChoice } from './modes.js';
import { modeOf, optionsOf } from './slot-names.js';

const stores = new Map<string, GameStore>();

/** The stores of this visit, by slot. They stay, so that with no storage a change of screen loses nothing. */
export const openedSlots: ReadonlyMap<string, GameStore> = stores;

/** A timed game does not pause at a win: a sprint ends there, and a time attack goes straight on. */
function skipPauseAtWin(slot: string, store: GameStore): void {
  const { timed, sprint } = MODES[modeOf(slot)];
  const { listen, end, keepPlaying } = store.getState();
  if (timed) listen(({ after }) => after.status === 'won' && (sprint ? end() : keepPlaying()));
}

/** A challenge's slot needs a `sample`: any game on its seed and rules. */
export function openSlot(slot: string, sample?: Game): GameStore {
  const known = stores.get(slot);
  if (known) return known;
  const store = createGameStore(optionsOf(slot, sample));
  stores.set(slot, store);
  skipPauseAtWin(slot, store);
  import('./archive/keeper.js').then(
    ({ keep }) => keep(slot, store),
    () => archiveStatus.setState({ fault: 'not-downloaded' }),
  );
  return store;
}

/** The player's own game. Each size, rule set and mode keeps one. */
export function openOwn(choice: GameChoice): GameStore {
  return openSlot(categoryName(choice));
}
