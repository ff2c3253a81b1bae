import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useAnswer } from '../ui/navigation/waiting.js';
import type { Command } from '../ui/settings.js';

export const COMMAND_TITLES: Record<Command, MessageDescriptor> = {
  up: msg`Up`,
  down: msg`Down`,
  left: msg`Left`,
  right: msg`Right`,
  undo: msg`Undo`,
  redo: msg`Redo`,
  hint: msg`Hint`,
  newGame: msg`New game`,
};

/** What is printed at each place of a keyboard, by its `code`. */
type Layout = ReadonlyMap<string, string>;

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap?: () => Promise<Layout> };
  }
}

const SIGNS: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Meta: '⌘',
};

/** Only Apple's keyboards leave the Meta key to the page. */
export function isOnKeyboard(key: string): boolean {
  return /Mac|iPhone|iPad/.test(navigator.userAgent) || !key.includes('Meta+');
}

/** Only some browsers give the layout. In the others, places go by their names on a QWERTY keyboard. */
async function fetchLayout(): Promise<Layout | undefined> {
  return navigator.keyboard?.getLayoutMap?.().catch(() => undefined);
}

/** Writes a key of the `keys` setting as it is printed on this keyboard, as in `Ctrl+Z`. */
export function useKeyName(): (key: string) => string {
  const layout = useAnswer(fetchLayout, undefined);
  function nameOf(part: string): string {
    const name = SIGNS[part] ?? layout?.get(part) ?? part.replace(/^(Key|Digit)/, '');
    return name.length === 1 ? name.toUpperCase() : name;
  }
  return (key) => key.replaceAll(/[^+]+/g, nameOf);
}
