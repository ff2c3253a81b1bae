import * as v from 'valibot';
import { nameOf, variantFields } from '../games/modes.js';
import { wholeNumber, type Format } from '../storage/format.js';
import { totalsOf, type CountedGame, type Statistics } from './statistics.js';

const count = wholeNumber();
const totals = v.object({
  ...variantFields,
  games: count,
  wins: count,
  bestScore: count,
  bestTile: count,
});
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
  totals: v.array(totals),
  recent: v.array(v.object({ ...outcome, id: v.string() })),
  marks: v.array(v.object({ id: v.string(), slot: v.string(), score: count, won: v.boolean() })),
});

function toVersion2(data: unknown): Statistics {
  const { totals: all, recent, marks } = v.parse(version1, data);

  const markedOnly = marks
    .filter((mark, index) => marks.findIndex(({ id }) => id === mark.id) === index)
    .filter((mark) => !recent.some(({ id }) => id === mark.id))
    .flatMap(({ id, score, won }) =>
      all
        .filter((row) => id.startsWith(`${nameOf(row)}:`))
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
    slot: marks.find((mark) => mark.id === id)?.slot ?? nameOf(game),
    seed: id.slice(id.indexOf(':') + 1),
  }));

  const listed = totalsOf({ games, older: [] });
  const older = all.map((row) => {
    const own = listed.find((other) => nameOf(other) === nameOf(row));
    return {
      ...row,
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
    games: v.array(v.object({ ...outcome, slot: v.string(), seed: v.string() })),
    older: v.array(totals),
  }),
  empty: { games: [], older: [] },
};
