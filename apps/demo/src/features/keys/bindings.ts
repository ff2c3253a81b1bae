import { keysInUse, type Command, type Settings } from '../../ui/settings.js';

type Changed = Settings['keys'];
export type Press = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
>;

const MODIFIER = /^(Shift|Control|Alt|AltGraph|Meta|OS|Fn|\w+Lock)$/;
/** Keys that the browser needs. */
const RESERVED = [
  // To press buttons, and for its own menus and tools.
  /(^|\+)( |Enter|F\d+|ContextMenu)$/,
  // To reload, zoom, copy, paste and handle tabs.
  /(Ctrl|Meta)\+(Shift\+)?([-+=\dcflnpqrtvwx]|Page(Up|Down))$/,
  // To go back, forward, home or to the address bar.
  /^(Alt\+(Home|d)|(Alt|Meta|Meta\+Alt)\+Arrow(Left|Right)|Meta\+[[\]]|Browser\w+)$/,
];

/** Whether a press is only of Shift, Ctrl or their like. */
export function isModifier({ key }: Press): boolean {
  return MODIFIER.test(key);
}

export function isReserved(key: string): boolean {
  return RESERVED.some((pattern) => pattern.test(key));
}

function modifiersOf({ key, ctrlKey, metaKey, altKey, shiftKey }: Press): string {
  const held = (ctrlKey ? 'Ctrl+' : '') + (metaKey ? 'Meta+' : '') + (altKey ? 'Alt+' : '');
  // A sign such as `?` is written without Shift, whether or not it took Shift to type.
  const isSign = key.length === 1 && key.toLowerCase() === key.toUpperCase();
  return shiftKey && (held || !isSign) ? `${held}Shift+` : held;
}

/** A press as the `keys` prop writes it: by what it types, or for a dead key by its place. */
export function keyOf(press: Press): string {
  const { key, code } = press;
  if (/^(Dead|Process|Unidentified)$/.test(key)) return modifiersOf(press) + code;
  return modifiersOf(press) + (key.length === 1 ? key.toLowerCase() : key);
}

/** Whether a key of the settings is this very press, by its place or by what it types. */
function isPress(key: string, press: Press): boolean {
  // On a keyboard of another script, a Latin letter stands for its place.
  const names = [press.code, press.key, ...(press.key > '~' ? [press.code.slice(3)] : [])];
  return names.some((name) => (modifiersOf(press) + name).toLowerCase() === key.toLowerCase());
}

export function keysOf(changed: Changed, command: Command): readonly string[] {
  return keysInUse(changed)[command] ?? [];
}

export function hasPress(changed: Changed, command: Command, press: Press): boolean {
  return keysOf(changed, command).some((key) => isPress(key, press));
}

/** The setting holds only the commands that differ from the usual. */
function withKeys(changed: Changed, command: Command, keys: string[]): Changed {
  const { [command]: _, ...others } = changed;
  const usual = keysOf({}, command);
  const isUsual = keys.length === usual.length && keys.every((key) => usual.includes(key));
  return isUsual ? others : { ...others, [command]: keys };
}

export function unbind(changed: Changed, command: Command, key: string): Changed {
  const rest = keysOf(changed, command).filter((each) => each !== key);
  return withKeys(changed, command, rest);
}

/** Gives a press to a command, and takes it from the commands in `rivals`. */
export function bind(
  changed: Changed,
  command: Command,
  press: Press,
  rivals: readonly Command[],
): Changed {
  let next = changed;
  for (const rival of rivals) {
    const rest = keysOf(next, rival).filter((key) => !isPress(key, press));
    next = withKeys(next, rival, rest);
  }
  return withKeys(next, command, [...keysOf(next, command), keyOf(press)]);
}
