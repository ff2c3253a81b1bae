import { reduce, type Game, type PowerUp } from '@2048/core';

/** A power-up whose tiles the player is naming. */
export interface Picking {
  readonly powerUp: PowerUp;
  /** Typed so far, counted from 0: a row, a column, and for a swap another of each. */
  readonly places: readonly number[];
}

/** All that the program holds between one key and the next. */
export interface Session {
  readonly screen: 'menu' | 'board' | 'closed';
  /** The current game. */
  readonly game: Game | null;
  /** The game that a new or loaded one took the place of. */
  readonly replaced: Game | null;
  /** The games that were loaded or saved, as they stood then. */
  readonly saved: readonly Game[];
  /** A digest of the file as this run last loaded or wrote it. */
  readonly digest: string | null;
  readonly picking: Picking | null;
  /** Quit has asked whether to drop unsaved moves, and the next key answers. */
  readonly isQuitting: boolean;
  /** The answer to the last key. */
  readonly notice: string;
}

export const OPENING: Session = {
  screen: 'menu',
  game: null,
  replaced: null,
  saved: [],
  digest: null,
  picking: null,
  isQuitting: false,
  notice: '',
};

/** A game as the next key finds it. Here a win does not pause play: no key is spent on dismissing it. */
export function pastWin(game: Game): Game {
  return reduce(game, { type: 'keepPlaying' });
}
