import { isTouched, type Game } from '@2048/core';
import { asFork, compareRecords } from './compare.js';
import { isRecord, packRecord, saveOf, unpackRecord, withGame } from './record.js';
import type { GameRecord, PackedRecord } from './record.js';

/** For each user. */
const MOST_EARLIER_GAMES = 10;
/** A game of fewer moves than this is a stray: it may have come of a slip of the hand. */
const LONG_GAME = 10;

/** All of a store's games. */
export interface Games {
  /** The game on the board. */
  readonly record: GameRecord;
  /** The games that were put aside, latest first. */
  readonly earlier: readonly PackedRecord[];
}

/** One user never gets another's game. */
export function mayPlay(user: string | undefined, record: Pick<GameRecord, 'user'>): boolean {
  return !user || user === (record.user ?? user);
}

/** A record as a list of one, or of none if there is nothing in it to lose. */
export function toList(record?: GameRecord | null): PackedRecord[] {
  return record && isTouched(record.game) ? [packRecord(record)] : [];
}

/** Finds a record by its id, or a game by its save. */
export function findRecord(
  list: readonly PackedRecord[],
  wanted: Game | GameRecord,
): PackedRecord | undefined {
  return list.find(({ id, save }) =>
    isRecord(wanted) ? id === wanted.id : save === saveOf(wanted),
  );
}

/** What a record has become, if it has forked and is listed under a new id. */
export function forkOf(record: GameRecord, list: readonly PackedRecord[]): GameRecord | undefined {
  const listed = findRecord(list, record.game);
  return listed && listed.id !== record.id ? withGame(listed, record.game) : undefined;
}

function isUnderWay({ finished, length = 0 }: PackedRecord): boolean {
  return !finished && length >= LONG_GAME;
}

/** A person's unfinished games stay before all others. Of each kind the latest stays, then the longest. */
function withinLimit(games: PackedRecord[]): PackedRecord[] {
  const kindOf = (game: PackedRecord): number => +(isUnderWay(game) && !game.assisted);
  const sizeOf = (game: PackedRecord): number =>
    game === games[0] ? Infinity : (game.length ?? 0);
  const ranked = [...games].sort((a, b) => kindOf(b) - kindOf(a) || sizeOf(b) - sizeOf(a));
  return games.filter(
    (game) => ranked.filter(({ user }) => user === game.user).indexOf(game) < MOST_EARLIER_GAMES,
  );
}

/**
 * Puts `record` on the board and lists the others, each game once. Of two copies of a game, the one
 * that goes on from the other is kept. If they have forked, the second is kept under a new id.
 */
export function arrange(record: GameRecord, others: readonly PackedRecord[]): Games {
  const onBoard = packRecord(record);
  const games = [onBoard];
  function add(game: PackedRecord): void {
    const index = games.findIndex(({ id, save }) => id === game.id || save === game.save);
    const copy = games[index];
    const relation = copy && compareRecords(game, copy);
    if (!copy) games.push(game);
    else if (relation === 'ahead') games[index] = game;
    else if (relation === 'forked') add(asFork(game));
  }
  others.forEach(add);
  const [first = onBoard, ...earlier] = games;
  return {
    record: (first !== onBoard && unpackRecord(first)) || record,
    earlier: withinLimit(earlier),
  };
}

/** The latest unfinished game that is no stray, or else the latest unfinished one, or else the latest. */
export function toBringBack(games: readonly PackedRecord[]): GameRecord | null {
  const unfinished = games.filter(({ finished }) => !finished);
  const found = [...games.filter(isUnderWay), ...unfinished, ...games].find(unpackRecord);
  return found ? unpackRecord(found) : null;
}
