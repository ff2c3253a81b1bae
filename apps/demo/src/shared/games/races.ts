import type { GameStore } from '@2048/react';
import { MODES, type ModeName } from './modes.js';

/** A race does not pause at a win: a sprint ends there, and a time attack goes straight on. */
export function refereeRace(store: GameStore, mode: ModeName): void {
  const { sprint, limitMs } = MODES[mode];
  const { listen, end, keepPlaying } = store.getState();
  listen(({ after }) => {
    if (after.status !== 'won') return;
    if (sprint) end();
    else if (limitMs) keepPlaying();
  });
}
