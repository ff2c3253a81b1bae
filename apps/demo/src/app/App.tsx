import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useStore } from 'zustand';
import { Button } from '../ui/controls/Button.js';
import { DeadEnd } from '../ui/navigation/DeadEnd.js';
import { place } from '../ui/navigation/place.js';
import { DialogContext } from '../screen/shown-game.js';
import { Dialog } from './Dialog.js';
import { screenAt } from './screens.js';

export function App(): ReactElement {
  const { t } = useLingui();
  const fragment = useStore(place, (state) => state.fragment);
  const save = useStore(place, (state) => state.save);

  const failure = (
    <DeadEnd cause={t`This part could not be opened. Your game is safe.`}>
      <Button onClick={() => location.reload()}>{t`Reload`}</Button>
    </DeadEnd>
  );
  return (
    <main>
      <ErrorBoundary key={fragment + save} fallback={failure}>
        <DialogContext value={Dialog}>{screenAt(fragment, save)}</DialogContext>
      </ErrorBoundary>
    </main>
  );
}
