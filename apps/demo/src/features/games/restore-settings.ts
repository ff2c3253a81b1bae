import { isTouched } from '@2048/core';
import { decode } from '../../games/format.js';
import { openOwn } from '../../games/slots.js';
import {
  changeSettings,
  settings,
  settingsFormat,
  storedSettings,
  type Settings,
} from '../../ui/settings.js';

function textOf(from: Settings, name: string): string {
  return JSON.stringify(Reflect.get(from, name));
}

/** Takes each setting that is still at its default here, but never swaps the game in hand. */
export function restoreSettings(entry: string | undefined): void {
  const read = decode(settingsFormat, entry ?? '');
  if ('fault' in read) return;
  const ours = settings.getState();
  const { rows, cols, preset, mode } = ours;
  const inPlay = isTouched(openOwn(ours).getState().game) && { rows, cols, preset, mode };
  storedSettings.getState().refresh();
  const unset = Object.entries({ ...read.value, ...inPlay }).filter(([name]) =>
    [ours, storedSettings.getState().value].every(
      (here) => textOf(here, name) === textOf(settingsFormat.empty, name),
    ),
  );
  changeSettings(Object.fromEntries(unset));
}
