// The one rule for contests. A copy could be played with undo to see which tiles are coming, so until
// a contest ends, no game on its tiles can be watched, practised or copied.

import { isFinished, type Game, type Seed } from '@2048/core';
import { timePlayed } from '@2048/react';
import { msg } from '@lingui/core/macro';
import { hasEnded, type ArchivedGame } from './archive/archived-game.js';
import { openDaily, tryOn } from './daily.js';
import { dayOf, seedOf, stillCounts, today } from './days.js';
import { MODES } from './modes.js';
import { modeOf } from './slot-names.js';
import { openedSlots } from './slots.js';

export const LOCKED = msg`This game is a contest. It can be shared, replayed and saved once it is over.`;

/** Whether the player can still play these tiles for the streak. */
export function isDailyOpen(seed: Seed): boolean {
  const day = dayOf(seed);
  if (seed !== seedOf(day) || day < today() - 1) return false;
  const begun = tryOn(day);
  if (begun) return !isFinished(begun.game);
  return day === today() || openDaily().getState().game.seed === seed;
}

function isRaceOpen(seed: Seed): boolean {
  return [...openedSlots].some(([slot, store]) => {
    const { game } = store.getState();
    const { timed, limitMs = Infinity } = MODES[modeOf(slot)];
    return timed && game.seed === seed && !isFinished(game) && timePlayed(store) < limitMs;
  });
}

export function isLocked(game: Game): boolean {
  return !isFinished(game) && (isRaceOpen(game.seed) || isDailyOpen(game.seed));
}

/** The same for a game in a list, whose slot may not be open. */
export function isUnderLock(game: ArchivedGame): boolean {
  if (hasEnded(game)) return false;
  if (game.mode === 'daily') return stillCounts(dayOf(game.seed), today());
  return MODES[game.mode].timed ?? isDailyOpen(game.seed);
}
