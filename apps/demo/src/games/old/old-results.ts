// Results whose games an old release had not kept.

import { NO_SAVE, type ArchivedGame, type Result, type Splits } from '../archive/archived-game.js';
import { bestOf, fastest } from '../archive/join.js';
import { categoryName, type Category } from '../modes.js';

export function withoutSave(id: string, { rows, cols, preset, mode }: Category): ArchivedGame {
  const category = { rows, cols, preset, mode };
  const record = { id, startedAt: 0, playedAt: 0, clock: { ms: 0 }, edits: [] };
  const unknown = { seed: '', score: 0, tile: 0, inHand: false, counted: false, splits: {} };
  return { ...category, ...record, ...NO_SAVE, ...unknown, slot: categoryName(category) };
}

/** Totals, records or splits of a category, with no word of the games that they came from. */
export interface Leftover extends Category {
  readonly games?: number;
  readonly wins?: number;
  readonly result?: Result;
  readonly withoutUndo?: Result;
  readonly splits?: Splits;
}

/** The figures of a record that no kept game has. The others stay with their games, and go if those are deleted. */
function unclaimed(lost: Leftover[], kept: Leftover[], standing: 'result' | 'withoutUndo'): Result {
  const [record, best] = [lost, kept].map((all) =>
    all.map((each) => each[standing]).reduce(bestOf, undefined),
  );
  const { score = 0, tile = 0, ms = Infinity } = record ?? {};
  return {
    score: score > (best?.score ?? 0) ? score : 0,
    tile: tile > (best?.tile ?? 0) ? tile : 0,
    ms: ms < (best?.ms ?? Infinity) ? ms : undefined,
  };
}

/** One entry for each category that has anything left over. `games` are those whose results are known. */
export function standIns(leftovers: Leftover[], games: Leftover[]): ArchivedGame[] {
  const categories = new Map(leftovers.map((each) => [categoryName(each), each]));
  return [...categories].flatMap(([name, category]) => {
    const isHere = (each: Category): boolean => categoryName(each) === name;
    const [lost, kept] = [leftovers.filter(isHere), games.filter(isHere)];
    const totals = lost.find((each) => each.games);
    const figures = {
      standsFor: { games: totals?.games ?? 0, wins: totals?.wins ?? 0 },
      result: unclaimed(lost, kept, 'result'),
      withoutUndo: unclaimed(lost, kept, 'withoutUndo'),
      splits: fastest(lost.map(({ splits = {} }) => splits)),
    };
    const hasAny = Object.values(figures).some((each) => Object.values(each).some(Boolean));
    return hasAny ? { ...withoutSave(`older ${name}`, category), ...figures } : [];
  });
}
