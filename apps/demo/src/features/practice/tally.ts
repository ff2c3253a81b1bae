// How the tries at one position have gone.

import { isFinished, largestTileMade } from '@2048/core';
import type { GameRecord } from '@2048/react';
import type { ArchivedGame } from '../../games/archive/archived-game.js';
import { atEnd } from '../../games/facts.js';

export type Try = Pick<
  ArchivedGame,
  'id' | 'startedAt' | 'score' | 'tile' | 'moves' | 'finished' | 'assisted' | 'inHand'
>;

export interface Tally {
  /** Whether each try reached the goal, oldest first. The try in hand joins once that is settled. */
  readonly outcomes: readonly boolean[];
  readonly bestScore: number;
}

export function tryOf({ id, startedAt, game }: GameRecord, inHand: boolean): Try {
  return {
    id,
    startedAt,
    inHand,
    score: atEnd(game).state.score,
    tile: largestTileMade(game),
    moves: game.length,
    finished: isFinished(game),
    assisted: game.assisted,
  };
}

/** The archive has every try, but up to a second late. The slot has the last few as they are now. */
export function joinTries(archived: readonly Try[], inSlot: readonly Try[]): Try[] {
  const tries = new Map(archived.map((each) => [each.id, { ...each, inHand: false }]));
  for (const each of inSlot)
    tries.set(each.id, { ...each, tile: Math.max(each.tile, tries.get(each.id)?.tile ?? 0) });
  return [...tries.values()].sort((a, b) => a.startedAt - b.startedAt);
}

/** A try in which autoplay has moved counts for nothing. One that was left short of the goal has missed it. */
export function tallyOf(tries: readonly Try[], goal: number): Tally {
  const own = tries.filter(({ assisted, moves }) => !assisted && moves > 0);
  const settled = own.filter(({ inHand, finished, tile }) => !inHand || finished || tile >= goal);
  return {
    outcomes: settled.map(({ tile }) => tile >= goal),
    bestScore: own.reduce((best, { score }) => Math.max(best, score), 0),
  };
}
