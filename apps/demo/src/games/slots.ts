// A slot is one store in localStorage. It holds the game in hand, which is the one that its screen
// shows, and a few earlier ones for Bring back. The archive keeps them all for good.

import { isTouched, type Game } from '@2048/core';
import { createGameStore, type GameStore, type GameStoreState } from '@2048/react';
import { archiveStatus } from './archive/status.js';
import { categoryName, MODES, type GameChoice } from './modes.js';
import { modeOf, optionsOf } from './slot-names.js';

const stores = new Map<string, GameStore>();
/** For each slot, a promise that resolves once it and the archive agree. */
const catchingUp = new Map<string, Promise<void>>();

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
  const keeping = import('./archive/keeper.js').then(
    ({ keep }) => keep(slot, store),
    () => archiveStatus.setState({ fault: 'not-downloaded' }),
  );
  catchingUp.set(slot, keeping);
  return store;
}

/** Opens a slot, and waits until it has caught up with the archive and with other tabs. */
export async function openUpToDate(slot: string, sample?: Game): Promise<GameStore> {
  const store = openSlot(slot, sample);
  await catchingUp.get(slot);
  store.getState().refresh();
  return store;
}

/** The player's own game. Each size, rule set and mode keeps one. */
export function openOwn(choice: GameChoice): GameStore {
  return openSlot(categoryName(choice));
}

/** Games from outside have a slot of their own: they replace no other game, and are never counted. */
export function openLoaded(): GameStore {
  return openSlot('loaded');
}

/** Whether anything has been loaded. Until then that slot has only the game that any store deals. */
export function holdsGame({ game, cause, replaced }: GameStoreState): boolean {
  return isTouched(game) || cause === 'load' || replaced !== null;
}
