import { createRules, type Rules } from '@2048/core';
import type { Keys } from '@2048/react';

/** Turns an attribute's text into a prop's value, or throws what is wrong with it. */
type Reader<Value> = (text: string, attribute: string) => Value;

function refuse(expected: string): never {
  throw new RangeError(`it must be ${expected}`);
}

const asText: Reader<string> = (text) => text;

const asAmount: Reader<number> = (text) =>
  /^\s*\d*\.?\d+\s*$/.test(text) ? Number(text) : refuse('a number, 0 or more');

const asDuration: Reader<number> = (...given) => asAmount(...given) || refuse('above 0');

// HTML turns a switch on by its own name too. Vue writes a false value as "false".
const asSwitch: Reader<boolean> = (text, attribute) =>
  oneOf('', attribute, 'true', 'false')(text.toLowerCase(), attribute) !== 'false';

function oneOf<const Choice extends string>(...choices: Choice[]): Reader<Choice> {
  return (text) =>
    choices.find((choice) => choice === text) ?? refuse(`one of "${choices.join('", "')}"`);
}

const asCommand = oneOf('up', 'right', 'down', 'left', 'undo', 'redo', 'newGame', 'hint');

const asKeys: Reader<Keys> = (text, attribute) =>
  Object.fromEntries(
    Object.entries(Object(JSON.parse(text))).map(([command, keys]) =>
      Array.isArray(keys)
        ? [asCommand(command, attribute), keys.map(String)]
        : refuse('JSON such as {"undo":["u"]}'),
    ),
  );

/** Core knows the range of each rule, and words the error. */
function rule<Name extends keyof Rules>(
  name: Name,
  read: Reader<Rules[Name]>,
): Reader<Rules[Name]> {
  return (...given) => createRules({ [name]: read(...given) })[name];
}

/** A rule that core gains must be added here, or this does not compile. */
const RULE_READERS = {
  rows: rule('rows', asAmount),
  cols: rule('cols', asAmount),
  target: rule('target', asAmount),
  fourChance: rule('fourChance', asAmount),
  scoring: oneOf('merges', 'total'),
  maxMoves: rule('maxMoves', asAmount),
  maxUndos: rule('maxUndos', asAmount),
  powerUps: asSwitch,
} satisfies { [Name in keyof Required<Rules>]: Reader<Rules[Name]> };

const READERS = {
  ...RULE_READERS,

  seed: asText,
  newGame: oneOf('random', 'same-tiles', 'same-board'),
  storageKey: asText,
  undo: asSwitch,

  theme: oneOf('auto', 'light', 'dark', 'classic', 'mint', 'console'),
  keyboard: oneOf('focus', 'page', 'off'),
  keys: asKeys,
  animationDuration: asAmount,
  paused: asSwitch,

  hint: asSwitch,
  autoplay: asSwitch,
  timer: asSwitch,
  limitMs: asDuration,
  realTime: asSwitch,
  directionButtons: asSwitch,
  sound: asSwitch,
  vibrate: asSwitch,
};

/** What the attributes say, under the names of their properties. */
export type Settings = {
  readonly [Name in keyof typeof READERS]?: ReturnType<(typeof READERS)[Name]>;
};

/** Each attribute, with the property that stands for it. */
export const PROPERTIES = Object.entries(READERS).map(([name, read]) => ({
  name,
  attribute: name.replace(/[A-Z]/g, '-$&').toLowerCase(),
  read,
}));

export const ATTRIBUTES: readonly string[] = PROPERTIES.map(({ attribute }) => attribute);

export function rulesIn(settings: Settings): Rules {
  const given = Object.entries(settings).filter(([name]) => name in RULE_READERS);
  return createRules(Object.fromEntries(given));
}

/** The settings after one attribute has changed. A bad value is reported, and changes nothing. */
export function withAttribute(
  settings: Settings,
  attribute: string,
  text: string | null,
): Settings {
  const property = PROPERTIES.find((each) => each.attribute === attribute);
  if (!property) return settings;
  try {
    const value = text === null ? undefined : property.read(text, attribute);
    return { ...settings, [property.name]: value };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    console.error(`<game-2048> ignores ${attribute}="${text}": ${reason}`);
    return settings;
  }
}

/** The attribute's text for a property's value, or null for no attribute. */
export function textOf(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  if (value === true) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
