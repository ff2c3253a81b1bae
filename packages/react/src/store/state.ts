import type { Action, Direction, Game, Rules, Seed } from '@2048/core';
import type { StoreApi } from 'zustand/vanilla';
import type { Asked } from './asked.js';
import type { Deal, NewGame } from './deal.js';
import type { Clock } from './records/clock.js';
import type { GameRecord } from './records/record.js';
import type { GameStorage, ScopedStorage } from './storage/scoped-storage.js';

/** Why the game is not being saved, or why a saved one could not be opened. */
export interface StorageError extends Error {
  readonly code: 'blocked' | 'full' | 'unreadable' | 'newer';
}

/** One change to a store's game. */
export interface GameChange {
  readonly before: Game;
  readonly cause: Action['type'] | 'load';
  readonly after: Game;
  /** The record of `after`. */
  readonly record: GameRecord;
  /** The change came from another tab or device. Its cause is then `load`. */
  readonly remote: boolean;
  /** Set if `before` had forked from another copy of its game. It is now this earlier game, with a new id. */
  readonly fork?: GameRecord;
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
  /** `false` turns off undo, redo and seek, and a number limits the undos of each game. Default `true`. */
  undo?: boolean | number;
  /** What New game deals: `random` (default), `same-tiles`, `same-board`, or whatever your function gives. */
  newGame?: NewGame;
}

/** What `configure` can change. */
interface Settings extends Pick<GameStoreOptions, 'undo' | 'newGame' | 'rules' | 'seed'> {
  /** Who is signed in. Games that are played from now on are theirs. `syncGame` sets it. */
  user?: string;
  /** Stops the clock. `GameRoot` sets it. */
  paused?: boolean;
}

export interface GameStoreState extends Readonly<Pick<Settings, 'user' | 'paused'>> {
  readonly game: Game;
  /** The game with its id, dates and clock. */
  readonly record: GameRecord;
  /** The best score for this game's size and rules. Custom and assisted games never set it. */
  readonly best: number;
  /** What last changed `game`. It is `pending` until the first game's seed is known. */
  readonly cause: GameChange['cause'] | 'pending';
  /** How the host's `newGame` function is getting on. Null once it has dealt. */
  readonly dealing: 'waiting' | 'failed' | null;
  /** The game for `bringBack`: the latest unfinished one, though a stray never hides a longer one. */
  readonly replaced: Game | null;
  /** Whether the `undo` option allows any. */
  readonly undoAllowed: boolean;
  /** The undos that the `undo` option and `maxUndos` leave. Infinity if neither limits them. */
  readonly undosLeft: number;
  readonly storageError: StorageError | null;
  /** Another tab or device has also played, and one of the two games is now an earlier game. */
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
  /** Says that the next move is a program's. The game then never sets the best score. */
  readonly assist: () => void;

  /** Starts a new game, as `newGame` says unless a seed or rules are given. Given rules hold from then on. */
  readonly restart: (options?: Partial<Deal>) => void;
  /** Plays a game, or a record with its id and clock. An older copy never sets a game back. */
  readonly load: (game: Game | GameRecord) => void;
  /** Swaps the game for the one that was replaced. */
  readonly bringBack: () => void;
  /** Up to ten games that were put aside, latest first. */
  readonly earlierGames: () => readonly Game[];
  /** The records of `earlierGames`. */
  readonly earlierRecords: () => readonly GameRecord[];
  /** Deletes one of the earlier games. */
  readonly forget: (game: Game | GameRecord) => void;
  /** Takes in another device's record: to `play` it, or else to keep it. `conflict` tells the player. */
  readonly receive: (record: GameRecord, options: { play: boolean; conflict: boolean }) => void;
  /** Replaces the game's clock, as a `Timer` does. */
  readonly setClock: (clock: Clock) => void;

  /** Changes the settings that are named. New `rules` hold from the next new game. */
  readonly configure: (settings: Settings) => void;
  /** Tells every change to the game once, in order, until the returned function is called. */
  readonly listen: (listener: (change: GameChange) => void) => () => void;
  /** Takes in what other tabs have stored. */
  readonly refresh: () => void;
  /** Takes in what other tabs have stored, and saves now. */
  readonly flush: () => void;
  /** Follows other tabs until the returned function is called, which also saves. `GameRoot` calls it. */
  readonly connect: () => () => void;
}

/** A vanilla zustand store that holds one game. Only its actions change it. */
export interface GameStore extends Omit<StoreApi<GameStoreState>, 'setState'> {
  /** With a `storageKey`, its entries in storage, for whatever is kept beside the game. */
  readonly entries?: ScopedStorage;
  /** The `rules` and `seed` options as they now stand, to store beside the game. */
  readonly asked: () => Asked;
}
