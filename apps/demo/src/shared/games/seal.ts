import type { Game } from '@2048/core';
import { msg } from '@lingui/core/macro';
import { openDaily } from './daily.js';
import { dayAt, dayOf, seedOf } from './days.js';

export const SEALED = msg`A daily game can be shared, replayed and saved once it is over.`;

/**
 * Whether a game must not be copied, watched or coached, since it has the tiles of a daily game
 * that the player has yet to finish. A copy could be played with undo, to see what is coming.
 */
export function isSealed({ seed, state }: Game): boolean {
  const today = dayAt(Date.now());
  const day = dayOf(seed);
  if (state.over || seed !== seedOf(day) || day < today - 1) return false;
  const { game } = openDaily(today).getState();
  return game.seed === seed && !game.state.over;
}
