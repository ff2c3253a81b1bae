import * as v from 'valibot';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { MODE_NAMES, variantFields } from './games/modes.js';
import { LANGUAGE_CODES } from './language/languages.js';
import type { Format } from './storage/format.js';
import { createStored } from './storage/stored.js';

export const THEMES = ['auto', 'light', 'dark', 'mint', 'console'] as const;
export const LANGUAGE_CHOICES = ['auto', ...LANGUAGE_CODES] as const;
export const ANIMATIONS = ['off', 'slow', 'normal', 'fast'] as const;
export const PACES = ['slow', 'steady', 'fast', 'max'] as const;

const shape = v.object({
  ...variantFields,
  mode: v.picklist(MODE_NAMES),
  theme: v.picklist(THEMES),
  animation: v.picklist(ANIMATIONS),
  undo: v.boolean(),
  directionButtons: v.boolean(),
  language: v.picklist(LANGUAGE_CHOICES),
  /** How fast autoplay moves. */
  pace: v.picklist(PACES),
});

export type Settings = Readonly<v.InferOutput<typeof shape>>;

export const SLIDE_MS: Record<Settings['animation'], number> = {
  off: 0,
  slow: 200,
  normal: 100,
  fast: 60,
};

const ADDED_IN_VERSION_2 = { mode: 'classic' } as const;

function toVersion2(data: unknown): unknown {
  return { ...v.parse(v.looseObject({}), data), ...ADDED_IN_VERSION_2 };
}

export const settingsFormat: Format<Settings> = {
  key: '2048:settings',
  migrations: [toVersion2],
  shape,
  empty: {
    rows: 4,
    cols: 4,
    preset: 'classic',
    theme: 'auto',
    animation: 'normal',
    undo: true,
    directionButtons: false,
    language: 'auto',
    pace: 'steady',
    ...ADDED_IN_VERSION_2,
  },
};

export const storedSettings = createStored(settingsFormat);

/** This tab's settings. They do not follow other tabs, where a new size would swap the game in hand. */
export const settings = createStore<Settings>(() => storedSettings.getState().value);

export function useSettings(): Settings {
  return useStore(settings);
}

/** Stores these fields alone, so that what another tab has changed stays. */
export function changeSettings(changes: Partial<Settings>): void {
  storedSettings.getState().update((latest) => ({ ...latest, ...changes }));
  settings.setState(changes);
}
