import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { holdsGame, openLoaded } from '../../games/slots.js';
import { GameScreen } from '../../screen/GameScreen.js';

/** A game from a file, a pasted board or a replay. `otherwise` stands in while there is none. */
export default function LoadedScreen({ otherwise }: { otherwise: ReactElement }): ReactElement {
  const { t } = useLingui();
  const store = openLoaded();
  if (!useStore(store, holdsGame)) return otherwise;
  return <GameScreen kind="loaded" store={store} subtitle={t`Loaded game`} />;
}
