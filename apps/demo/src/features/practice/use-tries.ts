import type { GameState } from '@2048/core';
import type { GameStore } from '@2048/react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { startName } from '../../games/archive/archived-game.js';
import { triesAt } from '../../games/archive/queries.js';
import { startingState } from '../../games/facts.js';
import { useArchive } from '../../ui/use-archive.js';
import { joinTries, tryOf, type Try } from './tally.js';

/** Every try from `start`, oldest first. It must be where the try in hand began. */
export function useTries(store: GameStore, start: GameState): Try[] {
  const name = startName(start);
  // Its last answer may be about another position.
  const archived = useArchive(triesAt, start)?.filter((each) => each.start === name) ?? [];
  const record = useStore(store, (state) => state.record);
  const records = useStore(store, (state) => state.earlierRecords());
  const earlier = useMemo(
    () =>
      records
        .filter(({ game }) => startName(startingState(game)) === name)
        .map((each) => tryOf(each, false)),
    [records, name],
  );
  return joinTries(archived, [...earlier, tryOf(record, true)]);
}
