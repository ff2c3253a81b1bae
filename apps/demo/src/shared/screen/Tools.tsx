import { AutoplayButton, HintButton, RedoButton, UndoButton } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { SpeedButton } from '../controls/SpeedButton.js';
import { changeSettings, PACES, useSettings, type Settings } from '../settings.js';
import { lazyCoach } from './coach.js';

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
  const { t } = useLingui();
  const { pace } = useSettings();
  return (
    <div className="tools">
      <UndoButton />
      <RedoButton />
      <HintButton className="hint" coach={careful} />
      <AutoplayButton className="autoplay" {...AUTOPLAY[pace]} />
      <SpeedButton
        name={t`Autoplay speed`}
        speeds={PACES}
        value={pace}
        shown={{ slow: '½×', steady: '1×', fast: '4×', max: t`Max` }[pace]}
        onChange={(next) => changeSettings({ pace: next })}
      />
    </div>
  );
}
