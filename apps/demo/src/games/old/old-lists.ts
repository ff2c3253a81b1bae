// The entries of localStorage that the archive has replaced. A version 1 backup holds them too.

import * as v from 'valibot';
import { decode, wholeNumber, type Format } from '../format.js';
import { ALL_MODES, variantFields, variantName } from '../modes.js';

export type Entries = Readonly<Partial<Record<string, string>>>;

function oldList<Value>(
  name: string,
  shape: v.GenericSchema<unknown, Value>,
  empty: NoInfer<Value>,
  ...migrations: Format<Value>['migrations']
): Format<Value> {
  return { key: `2048:${name}`, shape, empty, migrations };
}

const count = wholeNumber();
const text = v.string();
const ms = v.optional(count);
const result = v.object({ score: count, tile: count, ms });
const counts = { ...variantFields, games: count, wins: count };
const time = wholeNumber(0, 8.64e15);
const outcome = { ...variantFields, time, score: count, tile: count, won: v.boolean(), save: text };
const addedInVersion2 = {
  mode: v.optional(v.picklist(ALL_MODES), 'classic'),
  withoutUndo: v.optional(result),
};

/** An `id` is a variant's name, a colon and a seed. A mark says that a game has been counted. */
const statisticsVersion1 = v.object({
  totals: v.array(v.object({ ...counts, bestScore: count, bestTile: count })),
  recent: v.array(v.object({ ...outcome, id: text })),
  marks: v.array(v.object({ id: text, slot: text, score: count, won: v.boolean() })),
});

/** A list of games, and totals for the older ones that had been dropped from it. */
const statistics = v.object({
  games: v.array(v.object({ ...outcome, ...addedInVersion2, ms, slot: text, seed: text })),
  older: v.array(v.object({ ...counts, ...addedInVersion2, best: result })),
});

export type OldStatistics = v.InferOutput<typeof statistics>;

/** Version 1 counted every game as Classic. Only a game's save tells that it had no undo. */
function listGames(data: unknown): unknown {
  const { totals, recent, marks } = v.parse(statisticsVersion1, data);
  const markedOnly = marks
    .filter((mark, index) => marks.findIndex(({ id }) => id === mark.id) === index)
    .filter((mark) => !recent.some(({ id }) => id === mark.id))
    .flatMap((mark) =>
      totals
        .filter((row) => mark.id.startsWith(`${variantName(row)}:`))
        .map((row) => ({ ...row, ...mark, time: 0, tile: 0, save: '' })),
    );
  const games = [...recent, ...markedOnly].map((game) => ({
    ...game,
    withoutUndo: game.save.includes('"undos":0,') ? game : undefined,
    slot: marks.find(({ id }) => id === game.id)?.slot ?? variantName(game),
    seed: game.id.slice(game.id.indexOf(':') + 1),
  }));
  const older = totals.map((row) => {
    const listed = games.filter((game) => variantName(game) === variantName(row));
    return {
      ...row,
      best: { score: row.bestScore, tile: row.bestTile },
      games: Math.max(0, row.games - listed.length),
      wins: Math.max(0, row.wins - listed.filter(({ won }) => won).length),
    };
  });
  return { games, older };
}

const streak = v.object({ days: v.array(count), longest: count });

/** Version 1 kept only the end and the length of the present streak. */
function listDays(data: unknown): unknown {
  const shape = v.object({ lastDay: count, length: wholeNumber(0, 36_500), longest: count });
  const { lastDay, length, longest } = v.parse(shape, data);
  return { days: Array.from({ length }, (_, index) => lastDay - index), longest };
}

const times = v.record(text, count);
/** For each category: the splits of its latest games, and the best of the older ones. */
const splits = v.record(
  text,
  v.object({ runs: v.array(v.object({ seed: text, times })), older: times }),
);

export const OLD_LISTS = {
  statistics: oldList('statistics', statistics, { games: [], older: [] }, listGames),
  splits: oldList('splits', splits, {}),
  streak: oldList('daily', streak, { days: [], longest: 0 }, listDays),
  /** Each challenge's link, by its slot. Version 1 had only the slots. */
  links: oldList('challenges', v.record(text, text), {}, () => ({})),
  restored: oldList('restored', v.array(v.object({ slot: text, save: text })), []),
};

/** A list's value. It is empty if the entry is missing or cannot be read. */
export function valueIn<Value>(entries: Entries, list: Format<Value>): Value {
  return decode(list, entries[list.key]).value;
}

/** The keys of the lists that are among these entries. */
export function listsIn(entries: Entries): Record<'readable' | 'unreadable', string[]> {
  const found: Record<'readable' | 'unreadable', string[]> = { readable: [], unreadable: [] };
  for (const list of Object.values<Format<unknown>>(OLD_LISTS))
    if (list.key in entries)
      found[decode(list, entries[list.key]).fault ? 'unreadable' : 'readable'].push(list.key);
  return found;
}
