import type { GameStore } from '@2048/react';

/** The game on show, and what kind of game it is. Panels act on it. */
export interface Table {
  readonly mode: 'free' | 'daily' | 'challenge' | 'loaded' | 'replay';
  readonly store: GameStore;
}
