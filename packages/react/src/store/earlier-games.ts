import { parseGame, serializeGame, type Game } from '@2048/core';

const MOST_EARLIER_GAMES = 10;
/** A game of fewer moves than this may have come of a stray press of New game. */
const LONG_GAME = 10;

/** A game as text, which is parsed at most once, and only when it is needed. */
export interface Saved {
  readonly save: string;
  /** Absent until the text is parsed, and then null if it could not be read. */
  game?: Game | null;
}

export function toSaved(game: Game): Saved {
  return { save: serializeGame(game), game };
}

/** Parses the text if that has not been done, and keeps the result in `saved`. */
export function open(saved: Saved): Game | null {
  if (saved.game === undefined) {
    const result = parseGame(saved.save);
    saved.game = result.ok ? result.game : null;
  }
  return saved.game;
}

/** Every version of the save has a `length`, which can be had without replaying the game. */
function lengthOf({ save }: Saved): number {
  return Number(/"length":\s*(\d+)/.exec(save)?.[1] ?? 0);
}

export function isAmong(games: readonly Saved[], { save }: Saved): boolean {
  return games.some((other) => other.save === save);
}

export function without(games: readonly Saved[], unwanted: readonly Saved[]): Saved[] {
  return games.filter((saved) => !isAmong(unwanted, saved));
}

export function areSame(games: readonly Saved[], others: readonly Saved[]): boolean {
  return (
    games.length === others.length && games.every(({ save }, index) => others[index]?.save === save)
  );
}

/**
 * Cuts a list, latest first, down to the limit, and leaves each game in it once. The shortest games
 * go, and of equally short ones the oldest. The latest always stays.
 */
export function withinLimit(games: readonly Saved[]): Saved[] {
  const distinct = games.filter((saved, index) => !isAmong(games.slice(0, index), saved));
  const longestFirst = distinct.slice(1).sort((a, b) => lengthOf(b) - lengthOf(a));
  return without(distinct, longestFirst.slice(MOST_EARLIER_GAMES - 1));
}

/** The game for Bring back: the latest, but a short game never displaces a long one. */
export function toBringBack(games: readonly Saved[]): Saved | undefined {
  return games.find((saved) => lengthOf(saved) >= LONG_GAME && open(saved)) ?? games.find(open);
}
