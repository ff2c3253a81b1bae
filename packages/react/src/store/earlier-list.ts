import type { Game } from '@2048/core';
import { unpackRecord, type GameRecord, type PackedRecord } from './records/record.js';

/** The earlier games as a host sees them: parsed once it asks, and the same arrays until they change. */
export interface EarlierList {
  /** Says whether the list has changed. */
  readonly update: (next: readonly PackedRecord[]) => boolean;
  readonly packed: () => readonly PackedRecord[];
  readonly records: () => readonly GameRecord[];
  readonly games: () => readonly Game[];
}

export function createEarlierList(): EarlierList {
  let list: { packed: readonly PackedRecord[]; records?: GameRecord[]; games?: Game[] } = {
    packed: [],
  };
  const records = (): GameRecord[] =>
    (list.records ??= list.packed.flatMap((packed) => unpackRecord(packed) ?? []));

  return {
    update(next) {
      const { packed } = list;
      const isSame =
        next.length === packed.length &&
        next.every(({ save }, index) => save === packed[index]?.save);
      if (!isSame) list = { packed: next };
      return !isSame;
    },
    packed: () => list.packed,
    records,
    games: () => (list.games ??= records().map(({ game }) => game)),
  };
}
