import type { Game } from '@2048/core';
import { isLocked } from '../games/contest.js';
import { openLoaded } from '../games/slots.js';
import { leaveFor } from '../ui/navigation/place.js';

/** Plays on in a copy of a game. A locked one leads to the daily screen instead. */
export function playLoaded(game: Game): void {
  if (isLocked(game)) return leaveFor('daily');
  openLoaded().getState().load(game);
  leaveFor('loaded');
}
