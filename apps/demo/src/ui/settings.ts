import { extraKeys, type Keys } from '@2048/react';
import * as v from 'valibot';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { MODE_NAMES, variantFields, type GameChoice } from '../games/modes.js';
import type { Format } from '../games/format.js';
import { createStored } from './storage/stored.js';

const THEMES = ['auto', 'light', 'dark', 'classic', 'mint', 'console'] as const;
const ANIMATIONS = ['off', 'slow', 'normal', 'fast'] as const;
export const PACES = ['slow', 'steady', 'fast', 'max'] as const;
const UNDO_CHOICES = ['off', 'three', 'free'] as const;
/** Every command that has keys, in the order in which they are listed. */
export const COMMANDS = ['up', 'down', 'left', 'right', 'undo', 'redo', 'hint', 'newGame'] as const;

export type Command = (typeof COMMANDS)[number];

const shape = v.object({
  ...variantFields,
  mode: v.picklist(MODE_NAMES),
  theme: v.picklist(THEMES),
  animation: v.picklist(ANIMATIONS),
  undo: v.picklist(UNDO_CHOICES),
  /** Whether the time and the count of moves are on show. */
  clock: v.boolean(),
  sound: v.boolean(),
  vibration: v.boolean(),
  /** The commands whose keys the player has changed. */
  keys: v.record(v.picklist(COMMANDS), v.array(v.string())),
  directionButtons: v.boolean(),
  /** `auto`, or any language tag, so that one more language needs no new version. */
  language: v.string(),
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

/** The limit is the store's option and not the `maxUndos` rule, so that a change holds for the game in hand. */
export const UNDOS: Record<Settings['undo'], boolean | number> = {
  off: false,
  three: 3,
  free: true,
};

/** New game takes Shift, so that no stray key can leave a game or its summary. */
const USUAL_KEYS: Keys = { ...extraKeys, hint: ['t'], newGame: ['Shift+n'] };

/** The keys of every command, given the `keys` setting. */
export function keysInUse(changed: Keys): Keys {
  return { ...USUAL_KEYS, ...changed };
}

const ADDED_IN_VERSION_2 = {
  mode: 'classic',
  clock: true,
  sound: false,
  vibration: false,
  keys: {},
} as const;

function toVersion2(data: unknown): unknown {
  const old = v.parse(v.looseObject({ undo: v.boolean() }), data);
  return { ...old, ...ADDED_IN_VERSION_2, undo: old.undo ? 'free' : 'off' };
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
    undo: 'free',
    directionButtons: false,
    language: 'auto',
    pace: 'steady',
    ...ADDED_IN_VERSION_2,
  },
};

export const storedSettings = createStored(settingsFormat);

/** The size, rules and mode that this tab plays. They outlast a reload, whatever another tab has chosen. */
const tabChoice = createStored<Partial<GameChoice>>(
  {
    key: '2048:choice',
    migrations: [],
    shape: v.pick(shape, ['rows', 'cols', 'preset', 'mode']),
    empty: {},
  },
  () => sessionStorage,
);

/** This tab's settings. They do not follow other tabs, where a new size would swap the game in hand. */
export const settings = createStore<Settings>(() => ({
  ...storedSettings.getState().value,
  ...tabChoice.getState().value,
}));

function keepChoice({ rows, cols, preset, mode }: Settings): void {
  tabChoice.getState().update(() => ({ rows, cols, preset, mode }));
}

keepChoice(settings.getState());
settings.subscribe(keepChoice);

export function useSettings(): Settings {
  return useStore(settings);
}

/** Stores these fields alone, so that what another tab has changed stays. */
export function changeSettings(changes: Partial<Settings>): void {
  storedSettings.getState().update((latest) => ({ ...latest, ...changes }));
  settings.setState(changes);
}

/** Takes each of these settings that is still at its default, in this tab and in storage. */
export function fillInSettings(offered: Settings): void {
  const textOf = (from: Settings, name: string): string => JSON.stringify(Reflect.get(from, name));
  const here = [settings.getState(), storedSettings.getState().read().value];
  const unset = Object.entries(offered).filter(([name]) =>
    here.every((ours) => textOf(ours, name) === textOf(settingsFormat.empty, name)),
  );
  changeSettings(Object.fromEntries(unset));
}
