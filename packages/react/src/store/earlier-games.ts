import { parseGame, serializeGame, type Game } from '@2048/core';

const MOST_EARLIER_GAMES = 10;
/** A game this long is worth more than a slip of the hand. */
const LONG_GAME = 10;

/** A game as text, which is parsed at most once, and only when it is needed. */
export interface Saved {
  readonly save: string;
  /** Null if the text could not be read. */
  game?: Game | null;
}

export function toSaved(game: Game): Saved {
  return { save: serializeGame(game), game };
}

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

/** Whether there is anything in a game to lose. */
export function isTouched({ length, custom }: Game): boolean {
  return length > 0 || custom;
}

export function without(games: readonly Saved[], unwanted: readonly Saved[]): Saved[] {
  return games.filter(({ save }) => !unwanted.some((other) => other.save === save));
}

export function areSame(games: readonly Saved[], others: readonly Saved[]): boolean {
  return (
    games.length === others.length && games.every(({ save }, index) => others[index]?.save === save)
  );
}

/** Lists each game once. Past the limit the shortest go, the oldest of them first, but never the latest. */
export function withinLimit(games: readonly Saved[]): Saved[] {
  const distinct = games.filter(
    ({ save }, index) => games.findIndex((other) => other.save === save) === index,
  );
  const longestFirst = distinct.slice(1).sort((a, b) => lengthOf(b) - lengthOf(a));
  return without(distinct, longestFirst.slice(MOST_EARLIER_GAMES - 1));
}

/** The game for Bring back: the latest, but a short game never displaces a long one. */
export function toBringBack(games: readonly Saved[]): Saved | undefined {
  return games.find((saved) => lengthOf(saved) >= LONG_GAME && open(saved)) ?? games.find(open);
}
