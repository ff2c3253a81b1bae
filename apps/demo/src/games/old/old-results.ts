// Results whose games an old release had not kept.

import type { ArchivedGame, Result, Splits } from '../archive/archived-game.js';
import { bestOf } from '../archive/join.js';
import { categoryName, type Category } from '../modes.js';

export function withoutSave(id: string, { rows, cols, preset, mode }: Category): ArchivedGame {
  const category = { rows, cols, preset, mode };
  return {
    ...category,
    id,
    slot: categoryName(category),
    save: '',
    seed: '',
    startedAt: 0,
    playedAt: 0,
    clock: { ms: 0 },
    edits: [],
    board: [],
    score: 0,
    tile: 0,
    moves: 0,
    finished: true,
    assisted: false,
    inHand: false,
    counted: false,
    splits: {},
  };
}

/** The figures of a record that no game has. The others stay with their games, and go if those are deleted. */
function unclaimed(record?: Result, results: readonly (Result | undefined)[] = []): Result {
  const best = results.reduce(bestOf, undefined);
  const { score = 0, tile = 0, ms = Infinity } = record ?? {};
  return {
    score: score > (best?.score ?? 0) ? score : 0,
    tile: tile > (best?.tile ?? 0) ? tile : 0,
    ms: ms < (best?.ms ?? Infinity) ? ms : undefined,
  };
}

interface Leftovers {
  readonly games?: number;
  readonly wins?: number;
  readonly best?: Result;
  readonly withoutUndo?: Result;
  readonly splits?: Splits;
}

/** One entry that stands for a category's lost games. `kept` are the games whose results are known. */
export function standIn(
  category: Category,
  { games = 0, wins = 0, best, withoutUndo, splits = {} }: Leftovers,
  kept: readonly Pick<ArchivedGame, 'result' | 'withoutUndo'>[],
): ArchivedGame[] {
  const result = unclaimed(
    best,
    kept.map((game) => game.result),
  );
  const noUndo = unclaimed(
    withoutUndo,
    kept.map((game) => game.withoutUndo),
  );
  const figures = [games, ...[result, noUndo, splits].flatMap((each) => Object.values(each))];
  if (!figures.some(Boolean)) return [];
  const entry = withoutSave(`older ${categoryName(category)}`, category);
  return [{ ...entry, standsFor: { games, wins }, result, withoutUndo: noUndo, splits }];
}
