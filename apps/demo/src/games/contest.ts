import type { Game, Seed } from '@2048/core';
import { msg } from '@lingui/core/macro';
import { openDaily, today, tryOn } from './daily.js';
import { dayOf, seedOf } from './days.js';

export const LOCKED = msg`A daily game can be shared, replayed and saved once it is over.`;

/** A daily seed is sealed, or kept from the player's view, while they can still play it for the streak. */
export function isSeedSealed(seed: Seed): boolean {
  const day = dayOf(seed);
  if (seed !== seedOf(day) || day < today() - 1) return false;
  const begun = tryOn(day);
  if (begun) return !begun.state.over;
  return day === today() || openDaily().getState().game.seed === seed;
}

/**
 * Whether a game must not be copied, watched or coached, since it has the tiles of a daily game
 * that the player has yet to finish. A copy could be played with undo, to see what is coming.
 */
export function isLocked({ seed, state }: Game): boolean {
  return !state.over && isSeedSealed(seed);
}
