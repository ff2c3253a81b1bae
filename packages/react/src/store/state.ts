import type { Action, Direction, Game, Rules, Seed } from '@2048/core';
import type { StoreApi } from 'zustand/vanilla';

/** Where a game is kept. `localStorage` and `sessionStorage` both fit. */
export interface GameStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** Why the game is not being saved, or why a saved one could not be opened. */
export interface StorageError extends Error {
  readonly code: 'blocked' | 'full' | 'unreadable' | 'newer';
}

export interface GameStoreOptions {
  /** Fixes the tiles of the first game. Default: a random seed. */
  seed?: Seed;
  /** Size, target and scoring. Default: 4×4 `classic`. */
  rules?: Partial<Rules>;
  /** A game to begin with, in place of a new one. Read once. */
  game?: Game;
  /** Saves the game and the best score under this key. Without one, nothing is stored. */
  storageKey?: string;
  /** Where `storageKey` saves to. Default: `localStorage`. */
  storage?: GameStorage;
  /** `false` turns off undo, redo and seek. Default `true`. */
  undo?: boolean;
}

export interface GameStoreState {
  readonly game: Game;
  /** The best score for this game's size and rules. Custom and assisted games never set it. */
  readonly best: number;
  /** What last changed `game`. It is `pending` in the server's HTML while the seed is unknown. */
  readonly cause: Action['type'] | 'load' | 'pending';
  /** The game that `restart` or `load` last put aside. */
  readonly replaced: Game | null;
  /** The `undo` option. */
  readonly undoAllowed: boolean;
  readonly storageError: StorageError | null;
  /** Returns whether the board changed. */
  readonly move: (direction: Direction) => boolean;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Goes to a position from 0 to the game's `length`. */
  readonly seek: (to: number) => void;
  readonly keepPlaying: () => void;
  /** Starts a new game, on a random seed unless one is given. Given rules hold from then on. */
  readonly restart: (options?: Pick<GameStoreOptions, 'seed' | 'rules'>) => void;
  readonly load: (game: Game) => void;
  /** Swaps the game for the one that was replaced. */
  readonly bringBack: () => void;
  /** Marks the game as one that a program moves in, so that it never sets the best score. */
  readonly assist: () => void;
  /** Follows other tabs until the returned function is called, which also saves. `GameRoot` calls it. */
  readonly connect: () => () => void;
}

/** A vanilla zustand store that holds one game. */
export type GameStore = StoreApi<GameStoreState>;
