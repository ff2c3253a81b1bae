import { serializeGame, type Game } from '@2048/core';
import { atEnd, largestTile } from '../games/facts.js';
import { nameOf, variantOf, type Variant } from '../games/modes.js';

const MOST_GAMES = 2000;
const MOST_RECENT = 30;
/** Some 500,000 moves in all. The newest games keep their replays. */
const MOST_SAVED_CHARACTERS = 180_000;

export interface Totals extends Variant {
  readonly games: number;
  readonly wins: number;
  readonly bestScore: number;
  readonly bestTile: number;
}

export interface CountedGame extends Variant {
  /** Where it was played. One seed in two slots is two games. */
  readonly slot: string;
  readonly seed: string;
  /** Milliseconds since 1970. Like `tile`, it is 0 where version 1 had not kept it. */
  readonly time: number;
  readonly score: number;
  readonly tile: number;
  readonly won: boolean;
  /** Empty for all but the recent games, and where there was no room for it. */
  readonly save: string;
}

/** Each game is listed once, so no tab, undo or backup can count it twice. Totals follow from the list. */
export interface Statistics {
  /** Newest first. */
  readonly games: readonly CountedGame[];
  /** The totals of the games that are too old to be listed. */
  readonly older: readonly Totals[];
}

export function idOf(game: CountedGame): string {
  return `${game.slot} ${nameOf(game)} ${game.seed}`;
}

function totalsOfOne({ rows, cols, preset, won, score, tile }: CountedGame): Totals {
  return { rows, cols, preset, games: 1, wins: won ? 1 : 0, bestScore: score, bestTile: tile };
}

/** One row for each variant, in the order in which they first come. */
function byVariant(
  rows: readonly Totals[],
  join = (a: number, b: number): number => a + b,
): Totals[] {
  const joined = new Map<string, Totals>();
  for (const row of rows) {
    const other = joined.get(nameOf(row));
    joined.set(nameOf(row), {
      ...row,
      games: join(row.games, other?.games ?? 0),
      wins: join(row.wins, other?.wins ?? 0),
      bestScore: Math.max(row.bestScore, other?.bestScore ?? 0),
      bestTile: Math.max(row.bestTile, other?.bestTile ?? 0),
    });
  }
  return [...joined.values()];
}

export function totalsOf({ games, older }: Statistics): Totals[] {
  return byVariant([...games.map(totalsOfOne), ...older]);
}

export function recentOf({ games }: Statistics): CountedGame[] {
  return games.slice(0, MOST_RECENT).filter(({ time }) => time > 0);
}

/** Two sightings of one game, as one: at its best. It is `known` itself if nothing is new. */
function atBest(known: CountedGame | undefined, game: CountedGame): CountedGame {
  if (!known) return game;
  const better = game.score > known.score ? game : known;
  const won = known.won || game.won;
  const tile = Math.max(known.tile, game.tile);
  return better.won === won && better.tile === tile ? better : { ...better, won, tile };
}

function withinLimits({ games, older }: Statistics): Statistics {
  let room = MOST_SAVED_CHARACTERS;
  const listed = games.slice(0, MOST_GAMES).map((game, index) => {
    if (index >= MOST_RECENT || game.save.length > room) return { ...game, save: '' };
    room -= game.save.length;
    return game;
  });
  return { games: listed, older: totalsOf({ games: games.slice(MOST_GAMES), older }) };
}

/** Counts a game that is the player's own work. Met again, it counts once, at its best. */
export function countGame(
  statistics: Statistics,
  game: Game,
  slot: string,
  time: number,
): Statistics {
  const variant = variantOf(game.state.rules);
  if (!variant || game.custom || game.assisted) return statistics;

  const whole = atEnd(game);
  const { score, won } = whole.state;
  const [seed, tile, save] = [String(game.seed), largestTile(whole.state), serializeGame(whole)];
  const met = { ...variant, slot, seed, time, score, tile, won, save };
  const known = statistics.games.find((other) => idOf(other) === idOf(met));
  const counted = atBest(known, met);
  if (counted === known) return statistics;
  const others = statistics.games.filter((other) => other !== known);
  return withinLimits({ ...statistics, games: [counted, ...others] });
}

/** The games of both, each once. Merging the same statistics again changes nothing. */
export function mergeStatistics(ours: Statistics, theirs: Statistics): Statistics {
  const games = new Map<string, CountedGame>();
  // What is older than a full list may already be in its totals.
  const since = Math.max(...[ours, theirs].map((each) => each.games[MOST_GAMES - 1]?.time ?? 0));
  for (const game of [...ours.games, ...theirs.games])
    if (game.time >= since) games.set(idOf(game), atBest(games.get(idOf(game)), game));

  const unlisted = [ours, theirs].flatMap((each) =>
    totalsOf({ ...each, games: each.games.filter((game) => !games.has(idOf(game))) }),
  );
  return withinLimits({
    games: [...games.values()].sort((a, b) => b.time - a.time),
    older: byVariant(unlisted, Math.max),
  });
}
