import type { Action, Rules, Seed } from '@2048/core';
import type { Games } from './records/earlier-games.js';
import type { GameStoreState, StorageError } from './state.js';

/** How many of the player's actions the news of a conflict stays up for. */
export const CONFLICT_SHOWN_FOR = 10;

/** What one store holds and knows. The store and its autosave both change it. */
export interface Tab {
  games: Games;
  /** What the host asks for, and who is signed in. */
  rules?: Partial<Rules>;
  seed?: Seed;
  undo?: boolean | number;
  user?: string;
  paused?: boolean;
  /** What storage lacks. */
  unsaved?: 'games' | 'clock';
  /** The latest change was a program's, and not the player's. */
  byProgram?: boolean;
  /** The actions that made the game from the stored one. Unset if anything else had a part. */
  actions?: Action[];
  /** For how many more actions the player is told that the game was also played elsewhere. */
  conflictFor: number;
  storageError: StorageError | null;
}

type FromTab =
  'game' | 'record' | 'user' | 'paused' | 'undoAllowed' | 'undosLeft' | 'storageError' | 'conflict';

/** The part of a store's state that follows from its tab alone. */
export function stateOf(tab: Tab): Pick<GameStoreState, FromTab> {
  const { games, user, paused, undo = true, storageError, conflictFor } = tab;
  const { record } = games;
  const { game } = record;
  const limit = Math.min(undo === true ? Infinity : +undo, game.state.rules.maxUndos ?? Infinity);
  const undosLeft = Math.max(0, limit - game.undos - game.undosOwed);
  const undoAllowed = undo !== false;
  return {
    game,
    record,
    user,
    paused,
    undoAllowed,
    undosLeft,
    storageError,
    conflict: conflictFor > 0,
  };
}
