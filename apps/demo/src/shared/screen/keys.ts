import { extraKeys, type Keys } from '@2048/react';

/** New game takes Shift, so that no stray key can leave a game or its summary. */
const USUAL_KEYS: Keys = { ...extraKeys, hint: ['t'], newGame: ['Shift+n'] };

/** The keys of every command, given the `keys` setting. */
export function keysInUse(changed: Keys): Keys {
  return { ...USUAL_KEYS, ...changed };
}
