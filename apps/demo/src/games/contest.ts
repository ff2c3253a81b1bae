// The one rule for contests. A copy could be played with undo to see which tiles are coming, so until
// a contest ends, no game on its tiles can be watched, practised or copied.

import { isFinished, type Game, type Seed } from '@2048/core';
import { msg } from '@lingui/core/macro';
import { hasEnded, type ArchivedGame, type Playing } from './archive/archived-game.js';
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

function inHandOn(seed: Seed): Playing[] {
  return [...openedSlots].flatMap(([slot, store]) => {
    const { game, clock } = store.getState().record;
    const playing = { mode: modeOf(slot), finished: isFinished(game), clock, inHand: true };
    return String(game.seed) === String(seed) ? playing : [];
  });
}

/** A game from the archive may itself be the contest, in a slot that has not been opened. */
export function isLocked(game: Game | ArchivedGame): boolean {
  const { seed } = game;
  const isOpenContest = (each: Playing): boolean =>
    !hasEnded(each) &&
    (each.mode === 'daily' ? stillCounts(dayOf(seed), today()) : !!MODES[each.mode].contest);
  const isArchived = 'slot' in game;
  if (isArchived ? game.finished : isFinished(game)) return false;
  return (
    isDailyOpen(seed) || inHandOn(seed).some(isOpenContest) || (isArchived && isOpenContest(game))
  );
}
