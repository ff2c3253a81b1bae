// The small parts of the game's screen that most games never show. They are fetched together.

import { isFinished } from '@2048/core';
import { Gamepad, PowerUps, Sounds, useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { Button } from '../ui/controls/Button.js';
import { storedSettings, useSettings } from '../ui/settings.js';
import { storedStatistics } from '../games/statistics/counting.js';
import { StoredNotice } from '../ui/storage/StoredNotice.js';

/** Swap and Remove. On a stuck board, the player may also decline the rescue. */
export function PowerUpRow(): ReactElement {
  const { t } = useLingui();
  const end = useGame((state) => state.end);
  const stuck = useGame(({ game }) => game.status === 'over' && !isFinished(game));
  return <PowerUps>{stuck && <Button onClick={end}>{t`End game`}</Button>}</PowerUps>;
}

/** Asks before Autoplay takes a game out of the records. */
export function AutoplayQuestion({ onAnswer }: { onAnswer: (yes: boolean) => void }): ReactElement {
  const { t } = useLingui();
  const id = useId();
  const no = useRef<HTMLButtonElement>(null);
  useEffect(() => no.current?.focus(), []);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape bubbles up from its buttons
    <div
      className="question"
      role="alertdialog"
      aria-labelledby={id}
      onKeyDown={({ key }) => key === 'Escape' && onAnswer(false)}
    >
      <p
        id={id}
      >{t`After Autoplay, this game no longer counts for Best or Statistics, even if you undo.`}</p>
      <div className="row">
        <Button ref={no} look="primary" onClick={() => onAnswer(false)}>
          {t`Keep my game`}
        </Button>
        <Button onClick={() => onAnswer(true)}>{t`Autoplay anyway`}</Button>
      </div>
    </div>
  );
}

/** The gamepad, the speaker and the vibration motor. */
export function Devices(): ReactElement {
  const { sound, vibration } = useSettings();
  return (
    <>
      <Gamepad />
      {(sound || vibration) && <Sounds volume={sound ? undefined : 0} vibrate={vibration} />}
    </>
  );
}

/** Says why the settings or the statistics are not being kept. */
export function Notices(): ReactElement {
  return (
    <>
      <StoredNotice stored={storedSettings} subject="settings" besideGame />
      <StoredNotice stored={storedStatistics} subject="statistics" besideGame />
    </>
  );
}
