// The games that were put aside. Tabs join their lists in any order and come to the same one, since
// each entry carries its own place in the list.
import { isFinished } from '@2048/core';
import { asFork, compareRecords } from './compare.js';
import { packRecord, unpackRecord, type GameRecord, type PackedRecord } from './record.js';

/** For each user. */
const MOST_GAMES = 10;
const MOST_FORGOTTEN = 20;
/** A game of fewer moves than this is a stray: it may have come of a slip of the hand. */
const LONG_GAME = 10;

/** An entry of the list. It has the facts that rank it, so that its save need not be parsed. */
export interface EarlierGame {
  readonly record: PackedRecord;
  /** Higher for a game that was put aside later. 0 puts it at the end. */
  readonly order: number;
  readonly length: number;
  readonly finished: boolean;
  readonly assisted: boolean;
}

export interface EarlierGames {
  /** Latest first. A game that is on the board again keeps its entry, which is then not shown. */
  readonly games: readonly EarlierGame[];
  /** The order at which each deleted id stood, so that another tab's list does not bring it back. */
  readonly forgotten: Readonly<Record<string, number>>;
}

export const NO_GAMES: EarlierGames = { games: [], forgotten: {} };

export function toEntry(record: GameRecord, order: number): EarlierGame {
  const { length, assisted } = record.game;
  return { record: packRecord(record), order, length, finished: isFinished(record.game), assisted };
}

/** The order that puts a game at the head of the list. */
export function nextOrder({ games, forgotten }: EarlierGames): number {
  return 1 + Math.max(games[0]?.order ?? 0, ...Object.values(forgotten));
}

function add(games: readonly EarlierGame[], added: EarlierGame): readonly EarlierGame[] {
  const { id, save } = added.record;
  const copy =
    games.find(({ record }) => record.save === save) ??
    games.find(({ record }) => record.id === id);
  if (!copy) return [...games, added];

  const relation = compareRecords(added.record, copy.record);
  if (relation === 'forked') return [...games, { ...added, record: asFork(added.record) }];
  const isLater = relation === 'same' ? added.order > copy.order : relation === 'ahead';
  const kept = { ...(isLater ? added : copy), order: Math.max(added.order, copy.order) };
  return games.map((game) => (game === copy ? kept : game));
}

/** A list with more games, or more deletions. Each game is in it once. */
export function join(list: EarlierGames, more: Partial<EarlierGames>): EarlierGames {
  const deletions = Object.entries({ ...list.forgotten, ...more.forgotten });
  const forgotten = Object.fromEntries(deletions.slice(-MOST_FORGOTTEN));
  const games = (more.games ?? [])
    .reduce(add, list.games)
    .filter(({ record, order }) => order > (forgotten[record.id] ?? -1))
    .sort((a, b) => b.order - a.order);
  return { games, forgotten };
}

function isUnderWay({ finished, length }: EarlierGame): boolean {
  return !finished && length >= LONG_GAME;
}

/**
 * Cuts the list to its limit, not counting the game on the board. A person's unfinished games stay
 * before all others. Within each of the two kinds the latest game stays, and then the longest.
 */
export function withinLimit(list: EarlierGames, currentId: string): EarlierGames {
  const listed = list.games.filter(({ record }) => record.id !== currentId);
  const kindOf = (game: EarlierGame): number => +(isUnderWay(game) && !game.assisted);
  const sizeOf = (game: EarlierGame): number => (game === listed[0] ? Infinity : game.length);
  const ranked = [...listed].sort((a, b) => kindOf(b) - kindOf(a) || sizeOf(b) - sizeOf(a));
  const rankOf = (game: EarlierGame): number =>
    ranked.filter(({ record }) => record.user === game.record.user).indexOf(game);
  return { ...list, games: list.games.filter((game) => rankOf(game) < MOST_GAMES) };
}

/** The latest unfinished game that is no stray, or else the latest unfinished one, or else the latest. */
export function toBringBack(games: readonly EarlierGame[]): GameRecord | null {
  const unfinished = games.filter(({ finished }) => !finished);
  const inTurn = [...games.filter(isUnderWay), ...unfinished, ...games];
  const found = inTurn.find(({ record }) => unpackRecord(record));
  return found ? unpackRecord(found.record) : null;
}
