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

/** What New game deals: a random game, the same game again, or its starting board with fresh tiles. */
export type NewGame = 'random' | 'same-tiles' | 'same-board';

export type Cause = Action['type'] | 'load';

/** One change to a store's game. A game that another tab has played on comes as a `load`. */
export interface GameChange {
  readonly before: Game;
  readonly cause: Cause;
  readonly after: Game;
}

export interface GameStoreOptions {
  /** Fixes the tiles of the first game. Default: a random seed. */
  seed?: Seed;
  /** Size, target, scoring, limits and power-ups. Default: 4×4 `classic`. */
  rules?: Partial<Rules>;
  /** A game to begin with, in place of a new one. Read once. */
  game?: Game;
  /** Saves the game and the best score under this key. Without one, nothing is stored. */
  storageKey?: string;
  /** Where `storageKey` saves to. Default: `localStorage`. */
  storage?: GameStorage;
  /** `false` turns off undo, redo and seek. Default `true`. */
  undo?: boolean;
  /** What New game deals: `random` (default), `same-tiles` for a challenge, or `same-board` for a puzzle. */
  newGame?: NewGame;
}

export interface GameStoreState {
  readonly game: Game;
  /** The best score for this game's size and rules. Custom and assisted games never set it. */
  readonly best: number;
  /** What last changed `game`. It is `pending` in the server's HTML while the seed is unknown. */
  readonly cause: Action['type'] | 'load' | 'pending';
  /** The game for `bringBack`: the latest earlier game, but one of under 10 moves never displaces a longer one. */
  readonly replaced: Game | null;
  /** The `undo` option. */
  readonly undoAllowed: boolean;
  readonly storageError: StorageError | null;
  /** Another tab has just played at the same time, and one of the two games is now an earlier game. */
  readonly conflict: boolean;
  /** Returns whether the board changed. */
  readonly move: (direction: Direction) => boolean;
  /** Spends a power-up to swap the tiles in two cells. Returns whether the board changed. */
  readonly swap: (a: number, b: number) => boolean;
  /** Spends a power-up to remove the tile in a cell. Returns whether the board changed. */
  readonly remove: (cell: number) => boolean;
  /** Ends the game for good. */
  readonly end: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Goes to a position from 0 to the game's `length`. */
  readonly seek: (to: number) => void;
  readonly keepPlaying: () => void;
  /** Starts a new game, as `newGame` says unless a seed or rules are given. Given rules hold from then on. */
  readonly restart: (options?: Pick<GameStoreOptions, 'seed' | 'rules'>) => void;
  readonly load: (game: Game) => void;
  /** Swaps the game for the one that was replaced. */
  readonly bringBack: () => void;
  /** Up to ten games that New game, Load, changed rules or another tab put aside, latest first. */
  readonly earlierGames: () => readonly Game[];
  /** Deletes one of the earlier games. */
  readonly forget: (game: Game) => void;
  /** Says that the next move is a program's. The game then never sets the best score. */
  readonly assist: () => void;
  /** Changes the options that are named. New `rules` hold from the next new game. */
  readonly configure: (options: Pick<GameStoreOptions, 'undo' | 'newGame' | 'rules'>) => void;
  /** Tells every change to the game once, in order, until the returned function is called. */
  readonly listen: (listener: (change: GameChange) => void) => () => void;
  /** Follows other tabs until the returned function is called, which also saves. `GameRoot` calls it. */
  readonly connect: () => () => void;
}

/** A vanilla zustand store that holds one game. */
export interface GameStore extends StoreApi<GameStoreState> {
  /** @deprecated A game that is set this way is neither saved nor told to listeners. Use an action. */
  setState: StoreApi<GameStoreState>['setState'];
}
