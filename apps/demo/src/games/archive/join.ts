// Two copies of one game become one. Playing, migrating and restoring all go through here.

import { joinRecords } from '@2048/react';
import { WORTH_KEEPING } from '../facts.js';
import type { ArchivedGame, Result, Splits } from './archived-game.js';

export function bestOf(a: Result | undefined, b: Result | undefined): Result | undefined {
  if (!a || !b) return a ?? b;
  return {
    score: Math.max(a.score, b.score),
    tile: Math.max(a.tile, b.tile),
    won: a.won || b.won,
    ms: a.ms && b.ms ? Math.min(a.ms, b.ms) : (a.ms ?? b.ms),
  };
}

export function fastest(all: readonly Splits[]): Splits {
  const best: Record<string, number> = {};
  for (const [tile, ms] of all.flatMap((splits) => Object.entries(splits)))
    best[tile] = Math.min(ms, best[tile] ?? ms);
  return best;
}

/** The later copy of a game, with all that the earlier one had achieved. */
export function merge(later: ArchivedGame, earlier: ArchivedGame | undefined): ArchivedGame {
  if (!earlier) return later;
  const counted = later.counted || earlier.counted;
  // Autoplay takes a game out of the records, unless it had been counted before.
  const spoiled = later.assisted && !counted;
  const untimed = later.untimed ?? earlier.untimed;
  const hasSameMoves =
    later.moves === earlier.moves && String(later.board) === String(earlier.board);
  const standsForMore = (earlier.standsFor?.games ?? 0) > (later.standsFor?.games ?? Infinity);
  // A countdown's game may be ended only at the next visit, which is not when it was played.
  const whenPlayed = hasSameMoves && later.clock.limitMs ? Math.min : Math.max;
  return {
    ...later,
    playedAt: whenPlayed(later.playedAt, earlier.playedAt),
    tile: Math.max(later.tile, earlier.tile),
    counted,
    result: spoiled ? undefined : bestOf(later.result, earlier.result),
    withoutUndo: spoiled ? undefined : bestOf(later.withoutUndo, earlier.withoutUndo),
    splits: untimed ? {} : fastest([later.splits, earlier.splits]),
    untimed,
    fair: later.fair ?? earlier.fair,
    inStreak: later.inStreak || earlier.inStreak,
    link: later.link ?? earlier.link,
    review: later.review ?? (hasSameMoves ? earlier.review : undefined),
    standsFor: (standsForMore ? earlier : later).standsFor,
  };
}

/** One game if either copy goes on from the other. If they have forked, `second` gets a new id. */
export function join(first: ArchivedGame, second: ArchivedGame): [ArchivedGame, ArchivedGame?] {
  const { inHand } = first;
  if (!second.save) return [merge(first, second)];
  if (!first.save) return [{ ...merge(second, first), inHand }];
  const [kept, fork] = joinRecords(first, second);
  if (fork) return [first, { ...second, id: fork.id, inHand: false }];
  const joined = kept.save === first.save ? merge(first, second) : merge(second, first);
  return [{ ...joined, clock: kept.clock, edits: kept.edits, inHand }];
}

/** A game that is left after ten moves counts as it stands. */
export function putAside(game: ArchivedGame): ArchivedGame {
  const counts = game.result !== undefined && game.moves >= WORTH_KEEPING;
  return { ...game, inHand: false, counted: game.counted || counts };
}
