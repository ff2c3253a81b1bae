import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from './controls/Button.js';
import { useDropAndPaste } from './files/offer.js';
import { useWords } from './language/words.js';
import { Boundary } from './navigation/Boundary.js';
import { DeadEnd } from './navigation/DeadEnd.js';
import { onDemand } from './navigation/on-demand.js';
import { place } from './navigation/place.js';
import { words } from './navigation/words.js';
import { usePageLook } from './page/use-page-look.js';
import { FreeScreen } from './play/FreeScreen.js';

const DailyScreen = onDemand(() => import('./daily/DailyScreen.js'));
const LoadedScreen = onDemand(() => import('./files/LoadedScreen.js'));
const LinkScreen = onDemand(() => import('./share/LinkScreen.js'));

/** Loose on purpose: a link with any part damaged must still be told from a stray fragment. */
const LINK = /^(challenge|replay)|=\d+\./;

function screenAt(fragment: string, save: string): ReactElement {
  if (fragment === 'daily') return <DailyScreen />;
  if (fragment === 'loaded') return <LoadedScreen />;
  return LINK.test(fragment) ? <LinkScreen fragment={fragment} save={save} /> : <FreeScreen />;
}

export function App(): ReactElement {
  const say = useWords(words);
  const fragment = useStore(place, (state) => state.fragment);
  const save = useStore(place, (state) => state.save);
  usePageLook();
  useDropAndPaste();

  const failure = (
    <DeadEnd cause={say.failed}>
      <Button onClick={() => location.reload()}>{say.reload}</Button>
    </DeadEnd>
  );
  return (
    <main>
      <Boundary key={fragment + save} failure={failure}>
        {screenAt(fragment, save)}
      </Boundary>
    </main>
  );
}
