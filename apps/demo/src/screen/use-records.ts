import type { GameStore } from '@2048/react';
import { useState } from 'react';
import { useStore } from 'zustand';
import type { Records } from '../games/archive/queries.js';
import { isOwnWork } from '../games/facts.js';
import type { Category } from '../games/modes.js';
import { useArchive } from '../ui/use-archive.js';

async function fetchRecords(category: Category): Promise<Records> {
  return (await import('../games/archive/queries.js')).recordsIn(category);
}

/**
 * A category's records, and its best score with the game on the board, which the archive follows
 * a moment behind. Best and the table of records both come from here, so they cannot disagree.
 */
export function useRecords(
  category: Category,
  store: GameStore,
): { records?: Records; score?: number } {
  const records = useArchive(fetchRecords, category);
  const live = useStore(store, ({ game }) =>
    isOwnWork(game) && game.length > 0 ? game.state.score : 0,
  );
  // The peak holds through an undo or a new game, until the archive next answers.
  const [peak, setPeak] = useState({ records, score: live });
  if (peak.records !== records || live > peak.score) setPeak({ records, score: live });
  return {
    records,
    score: records && Math.max(records.result.score?.result?.score ?? 0, peak.score),
  };
}
