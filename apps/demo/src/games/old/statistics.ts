// The statistics as they were stored before the archive: a list of games, and totals for older ones.

import * as v from 'valibot';
import { wholeNumber, type Format } from '../format.js';
import { ALL_MODES, variantFields, variantName } from '../modes.js';

const count = wholeNumber();
const counts = { ...variantFields, games: count, wins: count };
const ms = v.optional(count);
const result = v.object({ score: count, tile: count, ms });
const addedInVersion2 = {
  mode: v.optional(v.picklist(ALL_MODES), 'classic'),
  withoutUndo: v.optional(result),
};
const outcome = {
  ...variantFields,
  time: wholeNumber(0, 8.64e15),
  score: count,
  tile: count,
  won: v.boolean(),
  save: v.string(),
};

/** An `id` is a variant's name, a colon and a seed. A mark says that a game has been counted. */
const version1 = v.object({
  totals: v.array(v.object({ ...counts, bestScore: count, bestTile: count })),
  recent: v.array(v.object({ ...outcome, id: v.string() })),
  marks: v.array(v.object({ id: v.string(), slot: v.string(), score: count, won: v.boolean() })),
});

const version2 = v.object({
  games: v.array(
    v.object({ ...outcome, ...addedInVersion2, ms, slot: v.string(), seed: v.string() }),
  ),
  older: v.array(v.object({ ...counts, ...addedInVersion2, best: result })),
});

export type OldStatistics = v.InferOutput<typeof version2>;

/** Version 1 counted every game as Classic. Only a game's save tells that it had no undo. */
function toVersion2(data: unknown): unknown {
  const { totals, recent, marks } = v.parse(version1, data);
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

export const statisticsFormat: Format<OldStatistics> = {
  key: '2048:statistics',
  migrations: [toVersion2],
  shape: version2,
  empty: { games: [], older: [] },
};
