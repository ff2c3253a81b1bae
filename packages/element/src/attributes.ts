import { createRules, type Rules } from '@2048/core';

/** Turns an attribute's text into a prop's value, or throws what is wrong with it. */
type Reader<Value> = (text: string) => Value;

function refuse(expected: string): never {
  throw new RangeError(`it must be ${expected}`);
}

const asText: Reader<string> = (text) => text;

const asAmount: Reader<number> = (text) =>
  /^\s*\d*\.?\d+\s*$/.test(text) ? Number(text) : refuse('a number, 0 or more');

// Vue writes a false value as "false", and does not remove the attribute.
const asSwitch: Reader<boolean> = (text) => oneOf('', 'true', 'false')(text) !== 'false';

function oneOf<const Choice extends string>(...choices: Choice[]): Reader<Choice> {
  return (text) =>
    choices.find((choice) => choice === text) ?? refuse(`one of "${choices.join('", "')}"`);
}

/** Core knows the range of each rule, and words the error. */
function rule<Name extends keyof Rules>(
  name: Name,
  read: Reader<Rules[Name]>,
): Reader<Rules[Name]> {
  return (text) => createRules({ [name]: read(text) })[name];
}

const READERS = {
  rows: rule('rows', asAmount),
  cols: rule('cols', asAmount),
  target: rule('target', asAmount),
  fourChance: rule('fourChance', asAmount),
  scoring: oneOf('merges', 'total'),
  maxMoves: rule('maxMoves', asAmount),
  maxUndos: rule('maxUndos', asAmount),
  powerUps: asSwitch,

  seed: asText,
  newGame: oneOf('random', 'same-tiles', 'same-board'),
  storageKey: asText,
  undo: asSwitch,

  theme: oneOf('auto', 'light', 'dark', 'classic', 'mint', 'console'),
  keyboard: oneOf('focus', 'page', 'off'),
  animationDuration: asAmount,
  paused: asSwitch,

  hint: asSwitch,
  autoplay: asSwitch,
};

/** What the attributes say, under the names of the props and rules that they stand for. */
export type Settings = {
  readonly [Name in keyof typeof READERS]?: ReturnType<(typeof READERS)[Name]>;
};

const BY_ATTRIBUTE = new Map(
  Object.entries(READERS).map(([name, read]) => [
    name.replace(/[A-Z]/g, '-$&').toLowerCase(),
    { name, read },
  ]),
);

export const ATTRIBUTES: readonly string[] = [...BY_ATTRIBUTE.keys()];

/** The settings after one attribute has changed. A bad value is reported, and changes nothing. */
export function withAttribute(
  settings: Settings,
  attribute: string,
  text: string | null,
): Settings {
  const setting = BY_ATTRIBUTE.get(attribute);
  if (!setting) return settings;
  try {
    return { ...settings, [setting.name]: text === null ? undefined : setting.read(text) };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    console.error(`<game-2048> ignores ${attribute}="${text}": ${reason}`);
    return settings;
  }
}
