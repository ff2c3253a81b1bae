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

/** The names that a press goes by, the most exact first. Shift alone may be left out. */
function namesOf({ code, key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string[] {
  const held = (ctrlKey ? 'ctrl+' : '') + (metaKey ? 'meta+' : '') + (altKey ? 'alt+' : '');
  // On a keyboard of another script, Ctrl+Z is the key in Z's place.
  const names = [code, key, key > '~' ? code.slice(3) : key].map((name) => name.toLowerCase());
  const exact = names.map((name) => held + (shiftKey ? 'shift+' : '') + name);
  return held ? exact : [...exact, ...names];
}

/** The command that a press is bound to. A command that `keys` leaves out has its default keys. */
export function commandOfKey(event: KeyboardEvent, keys?: Keys): Command | undefined {
  const isComposing = event.isComposing || event.keyCode === 229;
  if (isComposing || event.defaultPrevented) return undefined;
  return namesOf(event).flatMap((name) =>
    COMMANDS.filter((command) =>
      (keys?.[command] ?? DEFAULT_KEYS[command])?.some((key) => key.toLowerCase() === name),
    ),
  )[0];
}
