import type { Direction } from '@2048/core';

/** What a key or a gamepad can ask of the game. */
export type Command = Direction | 'undo' | 'redo' | 'newGame' | 'hint';

/**
 * The keys of each command. A key is a `code` (`KeyH`: a place on the keyboard) or a `key` (`u`: what
 * it types), after any of `Ctrl+`, `Meta+`, `Alt+` and `Shift+`, in that order.
 */
export type Keys = Readonly<Partial<Record<Command, readonly string[]>>>;

/** Moves come last, so that a host can give one of their default keys to another command. */
const COMMANDS = ['undo', 'redo', 'newGame', 'hint', 'up', 'right', 'down', 'left'] as const;

const DEFAULT_KEYS: Keys = {
  up: ['ArrowUp', 'KeyW'],
  right: ['ArrowRight', 'KeyD'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
};

/** For the `keys` prop: the default keys, HJKL, U and Ctrl or Cmd+Z to undo, and the usual redo. */
export const extraKeys: Keys = {
  up: ['ArrowUp', 'KeyW', 'KeyK'],
  right: ['ArrowRight', 'KeyD', 'KeyL'],
  down: ['ArrowDown', 'KeyS', 'KeyJ'],
  left: ['ArrowLeft', 'KeyA', 'KeyH'],
  undo: ['u', 'Ctrl+z', 'Meta+z'],
  redo: ['Shift+u', 'Ctrl+y', 'Ctrl+Shift+z', 'Meta+Shift+z'],
};

/** The names that `keys` may give a press, the most exact first. With Shift alone, Shift is optional. */
function namesOf(event: Partial<KeyboardEvent>): string[] {
  // A browser that fills in a form sends key events with neither `code` nor `key`.
  const { code = '', key = '', ctrlKey, metaKey, altKey, shiftKey } = event;
  const held = (ctrlKey ? 'ctrl+' : '') + (metaKey ? 'meta+' : '') + (altKey ? 'alt+' : '');
  // A key that types beyond ASCII also goes by the Latin letter in its place, so that Ctrl+Z works.
  const latin = key > '~' ? code.replace('Key', '') : key;
  const names = [code, key, latin].map((name) => name.toLowerCase());
  const exact = names.map((name) => held + (shiftKey ? 'shift+' : '') + name);
  return held ? exact : [...exact, ...names];
}

/** The command that a press is bound to. A command that `keys` leaves out has its default keys. */
export function commandOfKey(event: KeyboardEvent, keys?: Keys): Command | undefined {
  // Safari marks some presses of an input method only by this key code.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (isComposing || event.defaultPrevented) return undefined;
  return namesOf(event).flatMap((name) =>
    COMMANDS.filter((command) =>
      (keys?.[command] ?? DEFAULT_KEYS[command])?.some((key) => key.toLowerCase() === name),
    ),
  )[0];
}
