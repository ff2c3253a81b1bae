import { hashText, isFinished, parseGame, serializeGame, type Game } from '@2048/core';
import { randomSeed } from '../deal.js';
import { advance, runsUnattended, type Clock } from './clock.js';

/** Further back than this many runs of changes, two copies are compared by their turns instead. */
const MOST_RUNS = 20;

/** A game with its identity, dates and clock. All of it but `game` is plain JSON. */
export interface GameRecord {
  readonly id: string;
  readonly game: Game;
  /** Its first and latest change, in milliseconds since 1970. 0 if there was none, or it is not known. */
  readonly startedAt: number;
  readonly playedAt: number;
  readonly clock: Clock;
  /** Its ancestry: a name for each run of changes that one tab made, and their count. Oldest first. */
  readonly edits: readonly (readonly [run: string, count: number])[];
  /** The signed-in user who has played or synced it. A guest's game has none. */
  readonly user?: string;
}

/** A record with its game as a save: plain JSON, for a database or a file. */
export interface PackedRecord extends Omit<GameRecord, 'game'> {
  readonly save: string;
  /** These rank the earlier games, so that their saves need not be parsed. */
  readonly length?: number;
  readonly finished?: boolean;
  readonly assisted?: boolean;
}

// A long game is slow to write and to read, so neither is done twice.
const saves = new WeakMap<Game, string>();
const games = new WeakMap<PackedRecord, Game>();

/** A game's save: the text that it was read from, if it was. */
export function saveOf(game: Game): string {
  const save = saves.get(game) ?? serializeGame(game);
  saves.set(game, save);
  return save;
}

export function createRecord(game: Game): GameRecord {
  return { id: randomSeed(), game, startedAt: 0, playedAt: 0, clock: { ms: 0 }, edits: [] };
}

/** An id for a game that has only its save. Every tab that finds the save gives it the same one. */
export function idOfSave(save: string): string {
  return `${save.length}-${hashText(save).toString(36)}`;
}

/** The edits that `edit` gave and has not yet added to. From any others, a change begins a new run. */
const openRuns = new WeakSet<GameRecord['edits']>();

/** The record after one more change. */
export function edit(record: GameRecord, game: Game): GameRecord {
  const edits = record.edits.slice(-MOST_RUNS);
  const [run, count] = (openRuns.delete(record.edits) && edits.pop()) || [randomSeed(), 0];
  edits.push([run, count + 1]);
  openRuns.add(edits);
  const playedAt = Date.now();
  const startedAt = record.startedAt || playedAt;
  return { ...record, game, startedAt, playedAt, clock: advance(record.clock), edits };
}

/** A record as plain JSON. A clock that counts only play is stopped in it. */
export function packRecord({ game, ...record }: GameRecord): PackedRecord {
  const { clock } = record;
  const packed = {
    ...record,
    clock: runsUnattended(clock) ? clock : { ...advance(clock), since: undefined },
    save: saveOf(game),
    length: game.length,
    finished: isFinished(game),
    assisted: game.assisted,
  };
  games.set(packed, game);
  return packed;
}

/** A packed record with its game, which the caller has by other means than parsing it. */
export function withGame(packed: PackedRecord, game: Game): GameRecord {
  const { id, startedAt, playedAt, clock, edits, user, save } = packed;
  games.set(packed, game);
  saves.set(game, save);
  return { id, game, startedAt, playedAt, clock, edits, user };
}

/** Opens what `packRecord` gave. Null if its save cannot be read. */
export function unpackRecord(packed: PackedRecord): GameRecord | null {
  const known = games.get(packed);
  if (known) return withGame(packed, known);
  const result = parseGame(packed.save);
  return result.ok ? withGame(packed, result.game) : null;
}

/** Whether a value has the fields of a record that play depends on. A `Game` has not. */
export function isRecord(value: unknown): value is Omit<GameRecord, 'game'> {
  const { clock, edits }: Partial<GameRecord> = Object(value);
  return Number.isFinite(clock?.ms) && Array.isArray(edits);
}
