import { Gamepad, Sounds } from '@2048/react';
import type { ReactElement } from 'react';
import { useSettings } from '../ui/settings.js';

/** The gamepad, the speaker and the vibration motor. */
export default function Devices(): ReactElement {
  const { sound, vibration } = useSettings();
  return (
    <>
      <Gamepad />
      {(sound || vibration) && <Sounds volume={sound ? undefined : 0} vibrate={vibration} />}
    </>
  );
}
