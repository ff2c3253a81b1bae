import type { Game } from '@2048/core';

/** A power-up whose tiles the player is naming. */
export interface Picking {
  readonly powerUp: 'swap' | 'remove';
  /** Typed so far, counted from 0: a row, a column, and for a swap another of each. */
  readonly places: readonly number[];
}

/** All that the program holds between one key and the next. */
export interface Session {
  readonly screen: 'menu' | 'board' | 'closed';
  /** The game in hand. */
  readonly game: Game | null;
  /** The game that a new or loaded one took the place of. */
  readonly replaced: Game | null;
  readonly picking: Picking | null;
  /** The answer to the last key. */
  readonly notice: string;
}

export const OPENING: Session = {
  screen: 'menu',
  game: null,
  replaced: null,
  picking: null,
  notice: '',
};
