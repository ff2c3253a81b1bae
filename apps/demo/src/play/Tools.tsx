import { AutoplayButton, HintButton, RedoButton, UndoButton } from '@2048/react';
import type { ReactElement } from 'react';
import { SpeedButton } from '../controls/SpeedButton.js';
import { useWords } from '../language/words.js';
import { PACES, type Settings } from '../settings/settings.js';
import { changeSettings, useSettings } from '../settings/store.js';
import { lazyCoach } from './coach.js';
import { words } from './words.js';

const careful = lazyCoach(60);
const quick = lazyCoach(10);

const AUTOPLAY: Record<Settings['pace'], { speed: number; coach: typeof quick }> = {
  slow: { speed: 2, coach: careful },
  steady: { speed: 4, coach: careful },
  fast: { speed: 16, coach: quick },
  max: { speed: Infinity, coach: quick },
};

/** Undo, redo and the coach. */
export function Tools(): ReactElement {
  const say = useWords(words);
  const { pace } = useSettings();
  return (
    <div className="tools">
      <UndoButton />
      <RedoButton />
      <HintButton className="hint" coach={careful} />
      <AutoplayButton className="autoplay" {...AUTOPLAY[pace]} />
      <SpeedButton
        name={say.pace}
        speeds={PACES}
        value={pace}
        shown={say.paces[pace]}
        onChange={(next) => changeSettings({ pace: next })}
      />
    </div>
  );
}
