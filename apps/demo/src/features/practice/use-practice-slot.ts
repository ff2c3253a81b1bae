// Each entry of the browser's history remembers the try that it showed. A reload, or Back, goes on with
// that try. A position that is opened afresh always begins a new one.

import type { Game } from '@2048/core';
import type { GameStore } from '@2048/react';
import { useLayoutEffect, useState } from 'react';
import { startName } from '../../games/archive/archived-game.js';
import { startingState } from '../../games/facts.js';
import { practiceFrom } from '../../games/practice.js';
import { openSlot } from '../../games/slots.js';
import { place, readPlace, remember } from '../../ui/navigation/place.js';

function openTry(store: GameStore, position: Game): void {
  store.getState().refresh();
  const { game, record, earlierRecords, load, restart } = store.getState();
  const shownBefore = readPlace().tryId;
  if (record.id === shownBefore) return;
  const earlier = earlierRecords().find(({ id }) => id === shownBefore);
  if (earlier) return load(earlier);
  if (startName(startingState(game)) !== startName(position.state))
    return load(practiceFrom(position.state));
  // My games resumes a try by loading it into the slot, and opening its own start.
  if (game.seed !== position.seed) restart();
}

/** The practice slot, once it holds the right try. It replaces no other game, and is never counted. */
export function usePracticeSlot(position: Game): GameStore | undefined {
  const [store, setStore] = useState<GameStore>();

  useLayoutEffect(() => {
    const slot = openSlot('practice');
    const { fragment, save } = place.getState();
    function noteTry(): void {
      const here = place.getState();
      if (here.fragment === fragment && here.save === save)
        remember({ tryId: slot.getState().record.id });
    }
    openTry(slot, position);
    noteTry();
    // oxlint-disable-next-line react/set-state-in-effect -- opening a try writes to storage, which a render must not
    setStore(slot);

    const stops = [
      slot.subscribe((state, before) => state.record.id !== before.record.id && noteTry()),
      // A panel has an entry of its own, and may bring another try back while it is open.
      place.subscribe(noteTry),
    ];
    return () => stops.forEach((stop) => stop());
  }, [position]);

  return store;
}
