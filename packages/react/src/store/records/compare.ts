import { reduce, type Game } from '@2048/core';
import { idOfSave, unpackRecord, type PackedRecord } from './record.js';

/** How one copy of a game stands to another. `ahead` goes on from the other. */
export type Relation = 'same' | 'ahead' | 'behind' | 'forked';

function hasEditsOf({ edits }: PackedRecord, other: PackedRecord): boolean {
  const last = other.edits.at(-1);
  return !last || edits.some(([run, count]) => run === last[0] && count >= last[1]);
}

function describePosition(game: Game, to: number): string {
  const { rules, cells, score, random } = reduce(game, { type: 'seek', to }).state;
  return JSON.stringify([rules, cells, score, random, game.assisted]);
}

/** Whether `later` holds every turn of `game`, and takes back neither an undo nor its end. */
export function playsOn(later: Game, game: Game): boolean {
  const { length, undos, ended } = game;
  return (
    length <= later.length &&
    undos <= later.undos &&
    (!ended || (later.ended && length === later.length)) &&
    describePosition(game, length) === describePosition(later, length)
  );
}

/** Compares two copies of one id: by their edits, and where those leave doubt, by their turns. */
export function compareRecords(copy: PackedRecord, other: PackedRecord): Relation {
  if (copy.save === other.save) return 'same';
  const ahead = hasEditsOf(copy, other);
  if (ahead !== hasEditsOf(other, copy)) return ahead ? 'ahead' : 'behind';

  const [game, otherGame] = [unpackRecord(copy)?.game, unpackRecord(other)?.game];
  if (!game || !otherGame) return 'forked';
  if (playsOn(game, otherGame)) return 'ahead';
  return playsOn(otherGame, game) ? 'behind' : 'forked';
}

/** A forked copy as a game of its own, under an id that every tab agrees on. */
export function asFork(copy: PackedRecord): PackedRecord {
  return { ...copy, id: idOfSave(copy.id + copy.save) };
}

/**
 * What to keep of two copies of one id: the one that goes on from the other. If they have forked,
 * both: `first` as it is, and `second` under a new id.
 */
export function joinRecords(
  first: PackedRecord,
  second: PackedRecord,
): [PackedRecord, PackedRecord?] {
  const relation = compareRecords(first, second);
  if (relation === 'forked') return [first, asFork(second)];
  if (relation === 'same') return [first.clock.ms < second.clock.ms ? second : first];
  return [relation === 'ahead' ? first : second];
}
