import type { Game, GameStore } from '@2048/react';
import { createContext, createElement, use, type ComponentType, type ReactElement } from 'react';
import type { Mode, ModeName } from '../games/modes.js';

/** The game on show, and what kind of game it is. Panels act on it. */
export interface ShownGame {
  readonly kind: 'own' | 'daily' | 'challenge' | 'loaded' | 'review' | 'practice';
  readonly store: GameStore;
  /** Absent for a game from outside, which is played in no mode. */
  readonly mode?: ModeName;
  /** In a review the store holds the whole game, and this is the position on show. */
  readonly viewed?: Game;
  /** The editor's board has no tile, which no game can hold. */
  readonly blank?: boolean;
}

/** The row of `MODES` that the game on show is played under. A review is watched as a loaded game. */
export function modeShown({ kind, mode }: Pick<ShownGame, 'kind' | 'mode'>): Mode {
  return mode ?? (kind === 'daily' || kind === 'practice' ? kind : 'loaded');
}

/** The dialog shows features, which a screen may not import. So the app hands it down. */
export const DialogContext = createContext<ComponentType<ShownGame>>(() => null);

/** The dialog with the menu and its panels, which act on a screen's game. */
export function GameDialog(shown: ShownGame): ReactElement {
  return createElement(use(DialogContext), shown);
}
