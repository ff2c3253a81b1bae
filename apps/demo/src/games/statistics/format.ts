import * as v from 'valibot';
import { MODE_NAMES, variantFields, variantName } from '../modes.js';
import { wholeNumber, type Format } from '../format.js';
import { totalsOf, type CountedGame, type Statistics, type Totals } from './statistics.js';

const count = wholeNumber();
const counts = { ...variantFields, games: count, wins: count };
const ms = v.optional(count);
const result = v.object({ score: count, tile: count, ms });
const addedInVersion2 = {
  mode: v.picklist([...MODE_NAMES, 'daily']),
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

/** Version 1 counted every game as Classic. Only a game's save tells that it had no undo. */
function toVersion2(data: unknown): Statistics {
  const { totals: all, recent, marks } = v.parse(version1, data);

  const markedOnly = marks
    .filter((mark, index) => marks.findIndex(({ id }) => id === mark.id) === index)
    .filter((mark) => !recent.some(({ id }) => id === mark.id))
    .flatMap(({ id, score, won }) =>
      all
        .filter((row) => id.startsWith(`${variantName(row)}:`))
        .map(({ rows, cols, preset }) => ({
          rows,
          cols,
          preset,
          id,
          score,
          won,
          time: 0,
          tile: 0,
          save: '',
        })),
    );
  const games = [...recent, ...markedOnly].map(({ id, ...game }): CountedGame => ({
    ...game,
    mode: 'classic',
    withoutUndo: game.save.includes('"undos":0,')
      ? { score: game.score, tile: game.tile }
      : undefined,
    slot: marks.find((mark) => mark.id === id)?.slot ?? variantName(game),
    seed: id.slice(id.indexOf(':') + 1),
  }));

  const listed = totalsOf({ games, older: [] });
  const older = all.map(({ bestScore, bestTile, ...row }): Totals => {
    const own = listed.find((other) => variantName(other) === variantName(row));
    return {
      ...row,
      mode: 'classic',
      best: { score: bestScore, tile: bestTile },
      games: Math.max(0, row.games - (own?.games ?? 0)),
      wins: Math.max(0, row.wins - (own?.wins ?? 0)),
    };
  });
  return { games, older };
}

export const statisticsFormat: Format<Statistics> = {
  key: '2048:statistics',
  migrations: [toVersion2],
  shape: v.object({
    games: v.array(
      v.object({ ...outcome, ...addedInVersion2, ms, slot: v.string(), seed: v.string() }),
    ),
    older: v.array(v.object({ ...counts, ...addedInVersion2, best: result })),
  }),
  empty: { games: [], older: [] },
};
