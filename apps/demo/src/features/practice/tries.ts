// How the tries at one position have gone.

import { isFinished, largestTileMade, type GameState } from '@2048/core';
import type { GameRecord, GameStore } from '@2048/react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { startName, type ArchivedGame } from '../../games/archive/archived-game.js';
import { triesAt } from '../../games/archive/queries.js';
import { atEnd, startingState } from '../../games/facts.js';
import { useArchive } from '../../ui/use-archive.js';

type Try = Pick<ArchivedGame, 'id' | 'startedAt' | 'score' | 'tile' | 'moves' | 'assisted'>;

interface Tally {
  /** Whether each try reached the goal, oldest first. The one on the board joins once that is settled. */
  readonly outcomes: readonly boolean[];
  readonly bestScore: number;
}

function tryOf({ id, startedAt, game }: GameRecord): Try {
  const { assisted, length: moves } = game;
  const [score, tile] = [atEnd(game).state.score, largestTileMade(game)];
  return { id, startedAt, score, tile, moves, assisted };
}

/** Counts the tries from `start`, where the one on the board began. Those that autoplay moved in do not count. */
export function useTally(store: GameStore, start: GameState, goal: number): Tally {
  const name = startName(start);
  // Its last answer may be about another position.
  const archived = useArchive(triesAt, start)?.filter((each) => each.start === name) ?? [];
  const current = useStore(store, (state) => state.record);
  const records = useStore(store, (state) => state.earlierRecords());
  const earlier = useMemo(
    () => records.filter(({ game }) => startName(startingState(game)) === name).map(tryOf),
    [records, name],
  );

  // The archive has every try, but up to a second late. The slot has the last few as they are now.
  const tries = new Map<string, Try>();
  for (const each of [...archived, ...earlier, tryOf(current)])
    tries.set(each.id, { ...each, tile: Math.max(each.tile, tries.get(each.id)?.tile ?? 0) });
  const own = [...tries.values()]
    .filter(({ assisted, moves }) => !assisted && moves > 0)
    .sort((one, other) => one.startedAt - other.startedAt);
  const isSettled = ({ id, tile }: Try): boolean =>
    id !== current.id || tile >= goal || isFinished(current.game);
  return {
    outcomes: own.filter(isSettled).map(({ tile }) => tile >= goal),
    bestScore: own.reduce((best, { score }) => Math.max(best, score), 0),
  };
}
