import { largestTile, serializeGame, type Game } from '@2048/core';
import { atEnd, isOwnWork } from '../facts.js';
import { categoryName, categoryOf, MODES, type Category } from '../modes.js';

export const MOST_GAMES = 2000;
const MOST_RECENT = 30;
/** Some 500,000 moves in all. The newest games keep their replays. */
const MOST_SAVED_CHARACTERS = 180_000;
const FIGURES = ['score', 'tile', 'ms'] as const;

export interface Result {
  readonly score: number;
  /** The largest. */
  readonly tile: number;
  /** The time of a sprint that reached its target. */
  readonly ms?: number;
}

export interface Totals extends Category {
  readonly games: number;
  readonly wins: number;
  /** Each figure at its best, whichever game it came from. */
  readonly best: Result;
  readonly withoutUndo?: Result;
}

export interface CountedGame extends Category, Result {
  /** Where it was played. One seed in two slots is two games. */
  readonly slot: string;
  readonly seed: string;
  /** Milliseconds since 1970. Like `tile`, it is 0 where version 1 had not kept it. */
  readonly time: number;
  readonly won: boolean;
  /** What it had come to, if it was counted before any undo. */
  readonly withoutUndo?: Result;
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
  return `${game.slot} ${categoryName(game)} ${game.seed}`;
}

function bestOf(a: Result, b: Result | undefined): Result {
  const ms = Math.min(a.ms ?? Infinity, b?.ms ?? Infinity);
  const best = { score: Math.max(a.score, b?.score ?? 0), tile: Math.max(a.tile, b?.tile ?? 0) };
  return ms < Infinity ? { ...best, ms } : best;
}

function bestWithoutUndo(a: Totals | CountedGame, b?: Totals | CountedGame): Result | undefined {
  return a.withoutUndo ? bestOf(a.withoutUndo, b?.withoutUndo) : b?.withoutUndo;
}

function totalsOfOne(game: CountedGame): Totals {
  const { rows, cols, preset, mode, won, withoutUndo } = game;
  return { rows, cols, preset, mode, games: 1, wins: won ? 1 : 0, best: game, withoutUndo };
}

/** One row for each category, in the order in which they first come. */
export function byCategory(
  rows: readonly Totals[],
  join = (a: number, b: number): number => a + b,
): Totals[] {
  const joined = new Map<string, Totals>();
  for (const row of rows) {
    const other = joined.get(categoryName(row));
    joined.set(categoryName(row), {
      ...row,
      games: join(row.games, other?.games ?? 0),
      wins: join(row.wins, other?.wins ?? 0),
      best: bestOf(row.best, other?.best),
      withoutUndo: bestWithoutUndo(row, other),
    });
  }
  return [...joined.values()];
}

export function totalsOf({ games, older }: Statistics): Totals[] {
  return byCategory([...games.map(totalsOfOne), ...older]);
}

export function recentOf({ games }: Statistics): CountedGame[] {
  return games.slice(0, MOST_RECENT).filter(({ time }) => time > 0);
}

/** Joins two results of one game, keeping the better. Returns `known` itself if nothing is new. */
export function atBest(known: CountedGame | undefined, game: CountedGame): CountedGame {
  if (!known) return game;
  const isBetter = game.ms
    ? game.ms < (known.ms ?? Infinity)
    : !known.ms && game.score > known.score;
  const best = {
    ...(isBetter ? game : known),
    won: known.won || game.won,
    tile: Math.max(known.tile, game.tile),
    withoutUndo: bestWithoutUndo(known, game),
  };
  const differs = (name: keyof Result): boolean =>
    best.withoutUndo?.[name] !== known.withoutUndo?.[name];
  const isNew =
    isBetter || best.won !== known.won || best.tile !== known.tile || FIGURES.some(differs);
  return isNew ? best : known;
}

export function withinLimits({ games, older }: Statistics): Statistics {
  let room = MOST_SAVED_CHARACTERS;
  const listed = games.slice(0, MOST_GAMES).map((game, index) => {
    if (index >= MOST_RECENT || game.save.length > room) return { ...game, save: '' };
    room -= game.save.length;
    return game;
  });
  return { games: listed, older: totalsOf({ games: games.slice(MOST_GAMES), older }) };
}

/** Where, how and when a game was played. */
export interface Occasion {
  readonly slot: string;
  readonly mode: Category['mode'];
  /** Milliseconds since 1970. */
  readonly time: number;
  /** 0 where it is not known. */
  readonly playedMs: number;
}

/** A game as the statistics would list it, or nothing if it does not count. */
export function asCounted(
  game: Game,
  { slot, mode, time, playedMs }: Occasion,
): CountedGame | undefined {
  const category = categoryOf(game.state.rules, mode);
  if (!category || !isOwnWork(game)) return undefined;

  const whole = atEnd(game);
  const { score, won } = whole.state;
  const ms = MODES[mode].sprint && won && playedMs > 0 ? playedMs : undefined;
  const result = { score, tile: largestTile(whole.state), ms };
  const withoutUndo = game.undos === 0 ? result : undefined;
  const [seed, save] = [String(game.seed), serializeGame(whole)];
  return { ...category, ...result, slot, seed, time, won, withoutUndo, save };
}

/** Counts a game that is the player's own work. One that is listed already keeps its better result. */
export function countGame(statistics: Statistics, game: Game, occasion: Occasion): Statistics {
  const met = asCounted(game, occasion);
  if (!met) return statistics;
  const known = statistics.games.find((other) => idOf(other) === idOf(met));
  const counted = atBest(known, met);
  if (counted === known) return statistics;
  const others = statistics.games.filter((other) => other !== known);
  return withinLimits({ ...statistics, games: [counted, ...others] });
}
