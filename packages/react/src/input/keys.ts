import type { Direction } from '@2048/core';

const KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
};

/** What has a use of its own for arrows or letters, another game included. */
const TAKERS =
  'input:not([type=checkbox],[type=button],[type=submit]),textarea,select,audio,video,dialog,.g2048';
const TAKER_ROLES =
  /dialog|grid|(list|text|search|combo)box|menu|radio|slider|spinbutton|tablist|toolbar|tree|separator|application/;

// By node type, since an element in an iframe is no instance of this window's classes.
function isElement(target: EventTarget): target is HTMLElement {
  return 'nodeType' in target && target.nodeType === 1;
}

function belongsToHost(event: KeyboardEvent, root: HTMLElement): boolean {
  for (const element of event.composedPath().filter(isElement)) {
    if (element === root) return false;
    if (element.contains(root)) break;
    const role = element.getAttribute('role') ?? '';
    if (element.isContentEditable || element.matches(TAKERS) || TAKER_ROLES.test(role)) return true;
  }
  // Focus can fall to the body behind an open modal dialog.
  return root.ownerDocument.querySelector('dialog:modal')?.contains(root) === false;
}

/** The move that a key press asks of the game in `root`, if the press is the game's to take. */
export function directionOfKey(event: KeyboardEvent, root: HTMLElement): Direction | undefined {
  // Letters go by their place on the keyboard. `key` adds the number pad's arrows.
  const direction = KEYS[event.code] ?? KEYS[event.key];
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isComposing = event.isComposing || event.keyCode === 229;
  if (!direction || isShortcut || isComposing || event.defaultPrevented) return undefined;
  return belongsToHost(event, root) ? undefined : direction;
}
