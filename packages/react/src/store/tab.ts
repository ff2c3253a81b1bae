import { isTouched, type Game } from '@2048/core';
import { asFork, compareRecords } from './records/compare.js';
import { join, nextOrder, toEntry, withinLimit } from './records/earlier-games.js';
import type { EarlierGame, EarlierGames } from './records/earlier-games.js';
import { packRecord, saveOf, unpackRecord, type GameRecord } from './records/record.js';
import type { GameStoreState, StorageError } from './state.js';

/** How many of the player's actions the news of a conflict stays up for. */
export const CONFLICT_SHOWN_FOR = 10;

/** All that one store holds. */
export interface Tab {
  /** The game on the board. */
  readonly record: GameRecord;
  readonly earlier: EarlierGames;
  /** The `undo` option. */
  readonly undo?: boolean | number;
  /** Who is signed in. */
  readonly user?: string;
  /** Storage lacks something that this tab holds. */
  readonly unsaved: boolean;
  readonly storageError: StorageError | null;
  /** Who made the latest change to the game, if that is not stored yet. */
  readonly changedBy?: 'player' | 'program';
  /** For how many more actions the player is told that the game was also played elsewhere. */
  readonly conflictFor: number;
}

/** One user never gets another's game. */
export function mayPlay({ user }: Tab, record: { readonly user?: string }): boolean {
  return !user || user === (record.user ?? user);
}

/** A guest's game that has been played becomes the signed-in user's. */
export function claimForUser(tab: Tab): Tab {
  const { record, user } = tab;
  if (!user || record.user || record.game.length === 0) return tab;
  return { ...tab, record: { ...record, user }, unsaved: true };
}

/** The earlier games to show: the player's own, without the one on the board. */
export function listedGames(tab: Tab): EarlierGame[] {
  return tab.earlier.games.filter(
    ({ record }) => record.id !== tab.record.id && mayPlay(tab, record),
  );
}

/** The entry of a record by its id, or of a game by its save. */
export function findEarlier(tab: Tab, wanted: Game | GameRecord): EarlierGame | undefined {
  return listedGames(tab).find(({ record }) =>
    'id' in wanted ? record.id === wanted.id : record.save === saveOf(wanted),
  );
}

/**
 * Puts `record` on the board, and `aside` among the earlier games if there is anything in it to lose.
 * If the list has a copy of `record` that goes on from it, that copy is played. A fork stays listed.
 */
export function arrange(
  tab: Tab,
  record: GameRecord,
  aside?: GameRecord,
  order: number = nextOrder(tab.earlier),
): Tab {
  const games = aside && isTouched(aside.game) ? [toEntry(aside, order)] : [];
  let earlier = join(tab.earlier, { games });

  const copy = earlier.games.find((game) => game.record.id === record.id);
  const relation = copy && compareRecords(copy.record, packRecord(record));
  if (copy && relation === 'forked') {
    const others = { ...earlier, games: earlier.games.filter((game) => game !== copy) };
    earlier = join(others, { games: [{ ...copy, record: asFork(copy.record) }] });
  }
  const further = copy && relation === 'ahead' && unpackRecord(copy.record);
  return { ...tab, record: further || record, earlier: withinLimit(earlier, record.id) };
}

type Shown = 'game' | 'record' | 'user' | 'undoAllowed' | 'undosLeft' | 'storageError' | 'conflict';

/** The part of a store's state that follows from its tab alone. */
export function stateOf(tab: Tab): Pick<GameStoreState, Shown> {
  const { record, user, undo = true, storageError, conflictFor } = tab;
  const { game } = record;
  const limit = Math.min(undo === true ? Infinity : +undo, game.state.rules.maxUndos ?? Infinity);
  const undosLeft = Math.max(0, limit - game.undos - game.undosOwed);
  const undoAllowed = undo !== false;
  return { game, record, user, undoAllowed, undosLeft, storageError, conflict: conflictFor > 0 };
}
