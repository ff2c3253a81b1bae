// The entries of localStorage that the archive has replaced. A version 1 backup holds them too.

import * as v from 'valibot';
import type { Splits } from '../archive/archived-game.js';
import { decode, wholeNumber, type Format } from '../format.js';
import type { Streak } from '../streak.js';
import { statisticsFormat, type OldStatistics } from './statistics.js';

export type Entries = Readonly<Partial<Record<string, string>>>;

interface OldSplits {
  readonly runs: readonly { readonly seed: string; readonly times: Splits }[];
  /** The best of the runs that are no longer listed. */
  readonly older: Splits;
}

export interface OldValues {
  readonly statistics: OldStatistics;
  /** By the name of each category. */
  readonly splits: Readonly<Record<string, OldSplits>>;
  readonly streak: Streak;
  /** Each challenge's link, by its slot. */
  readonly links: Entries;
  readonly restored: readonly { readonly slot: string; readonly save: string }[];
  /** The keys that were read, and those that could not be. */
  readonly read: readonly string[];
  readonly unreadable: readonly string[];
}

const times = v.record(v.string(), wholeNumber());

const splitsFormat: Format<OldValues['splits']> = {
  key: '2048:splits',
  migrations: [],
  shape: v.record(
    v.string(),
    v.object({ runs: v.array(v.object({ seed: v.string(), times })), older: times }),
  ),
  empty: {},
};

function listDays(data: unknown): Streak {
  const shape = { lastDay: wholeNumber(), length: wholeNumber(0, 36_500), longest: wholeNumber() };
  const { lastDay, length, longest } = v.parse(v.object(shape), data);
  return { days: Array.from({ length }, (_, index) => lastDay - index), longest };
}

const streakFormat: Format<Streak> = {
  key: '2048:daily',
  migrations: [listDays],
  shape: v.object({ days: v.array(wholeNumber()), longest: wholeNumber() }),
  empty: { days: [], longest: 0 },
};

const linksFormat: Format<Entries> = {
  key: '2048:challenges',
  // Version 1 listed the slots, and had not kept their links.
  migrations: [() => ({})],
  shape: v.record(v.string(), v.string()),
  empty: {},
};

const restoredFormat: Format<OldValues['restored']> = {
  key: '2048:restored',
  migrations: [],
  shape: v.array(v.object({ slot: v.string(), save: v.string() })),
  empty: [],
};

export function readValues(entries: Entries): OldValues {
  const read: string[] = [];
  const unreadable: string[] = [];
  function valueOf<Value>(format: Format<Value>): Value {
    const text = entries[format.key];
    if (text === undefined) return format.empty;
    const decoded = decode(format, text);
    ('value' in decoded ? read : unreadable).push(format.key);
    return 'value' in decoded ? decoded.value : format.empty;
  }
  return {
    statistics: valueOf(statisticsFormat),
    splits: valueOf(splitsFormat),
    streak: valueOf(streakFormat),
    links: valueOf(linksFormat),
    restored: valueOf(restoredFormat),
    read,
    unreadable,
  };
}
