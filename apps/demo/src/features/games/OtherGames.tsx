import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { holdsGame, openLoaded } from '../../games/slots.js';
import { MODES } from '../../games/modes.js';
import { modeShown, type ShownGame } from '../../screen/shown-game.js';
import { Button } from '../../ui/controls/Button.js';
import { closePanels, leaveFor, openPanel } from '../../ui/navigation/place.js';

/** The ways to a game that the list may not have: one from outside, or the one that was last replaced. */
export function OtherGames({ kind, store, mode }: ShownGame): ReactElement {
  const { t } = useLingui();
  const hasReplaced = useStore(store, ({ replaced }) => replaced !== null);
  const hasLoaded = useStore(openLoaded(), holdsGame);

  function bringBack(): void {
    store.getState().bringBack();
    void closePanels();
  }

  return (
    <div className="row other-games">
      <Button icon="plus" onClick={() => openPanel('load')}>{t`Load a game`}</Button>
      {hasLoaded && kind !== 'loaded' && (
        <Button icon="next" onClick={() => leaveFor('loaded')}>{t`Loaded game`}</Button>
      )}
      {hasReplaced && !MODES[modeShown({ kind, mode })].contest && (
        <Button icon="undo" onClick={bringBack}>{t`Bring back`}</Button>
      )}
    </div>
  );
}
