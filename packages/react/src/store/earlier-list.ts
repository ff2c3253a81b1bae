import type { Game } from '@2048/core';
import { unpackRecord, type GameRecord, type PackedRecord } from './records/record.js';

/** The earlier games as a host sees them: parsed once it asks, and the same arrays each time. */
interface EarlierList {
  readonly packed: readonly PackedRecord[];
  records(): readonly GameRecord[];
  games(): readonly Game[];
}

export function listEarlier(packed: readonly PackedRecord[]): EarlierList {
  let parsed: GameRecord[] | undefined;
  let games: Game[] | undefined;
  const records = (): GameRecord[] =>
    (parsed ??= packed.flatMap((each) => unpackRecord(each) ?? []));
  return { packed, records, games: () => (games ??= records().map(({ game }) => game)) };
}

export function isSameList(a: readonly PackedRecord[], b: readonly PackedRecord[]): boolean {
  return a.length === b.length && a.every(({ save }, index) => save === b[index]?.save);
}
