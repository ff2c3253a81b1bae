import type { Game } from '@2048/core';

/** All that the program holds between one key and the next. */
export interface Session {
  readonly screen: 'menu' | 'board' | 'closed';
  /** The game in hand. */
  readonly game: Game | null;
  /** The game that a new or loaded one took the place of. */
  readonly replaced: Game | null;
  /** The answer to the last key. */
  readonly notice: string;
}

export const OPENING: Session = { screen: 'menu', game: null, replaced: null, notice: '' };
