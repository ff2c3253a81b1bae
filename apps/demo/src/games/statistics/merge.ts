import { fastest, MAX_RUNS, type Splits } from './splits.js';
import {
  atBest,
  byCategory,
  idOf,
  MOST_GAMES,
  totalsOf,
  withinLimits,
  type CountedGame,
  type Statistics,
} from './statistics.js';

/** The games of both, each once. Merging the same statistics again changes nothing. */
export function mergeStatistics(ours: Statistics, theirs: Statistics): Statistics {
  const games = new Map<string, CountedGame>();
  // A game older than the end of a full list may be in that side's totals, and must not count twice.
  const since = Math.max(...[ours, theirs].map((each) => each.games[MOST_GAMES - 1]?.time ?? 0));
  for (const game of [...ours.games, ...theirs.games])
    if (game.time >= since) games.set(idOf(game), atBest(games.get(idOf(game)), game));

  const unlisted = [ours, theirs].flatMap((each) =>
    totalsOf({ ...each, games: each.games.filter((game) => !games.has(idOf(game))) }),
  );
  return withinLimits({
    games: [...games.values()].sort((a, b) => b.time - a.time),
    older: byCategory(unlisted, Math.max),
  });
}

/** The games of both, ours first. Merging the same splits again changes nothing. */
export function mergeSplits(ours: Splits, theirs: Splits): Splits {
  const merged = { ...theirs, ...ours };
  for (const [name, { runs, older }] of Object.entries(ours)) {
    const other = theirs[name];
    if (!other) continue;
    const all = [
      ...runs,
      ...other.runs.filter(({ seed }) => !runs.some((run) => run.seed === seed)),
    ];
    const dropped = all.slice(MAX_RUNS).map(({ times }) => times);
    merged[name] = {
      runs: all.slice(0, MAX_RUNS),
      older: fastest([older, other.older, ...dropped]),
    };
  }
  return merged;
}
