import type { Direction, PowerUp } from '@2048/core';
import type { Command } from './keys.js';

/** `confirm` picks a tile, or presses an overlay's first button. `cancel` ends the picking. */
export type PadCommand = Command | PowerUp | 'confirm' | 'cancel';

/** By their index in the standard layout. */
const BUTTONS: Partial<Record<number, PadCommand>> = {
  0: 'confirm',
  1: 'cancel',
  3: 'hint',
  4: 'undo',
  5: 'redo',
  6: 'swap',
  7: 'remove',
  9: 'newGame',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

/** A stick must go past `PUSHED` and come back inside `RELEASED`, so that a tremor is not a second move. */
const PUSHED = 0.6;
const RELEASED = 0.35;

function directionOfStick(
  [x = 0, y = 0]: readonly number[],
  was?: Direction,
): Direction | undefined {
  const reach = { up: -y, right: x, down: y, left: -x };
  if (was && reach[was] > RELEASED) return was;
  const [across, along] = [x > 0 ? 'right' : 'left', y > 0 ? 'down' : 'up'] as const;
  const direction = reach[across] > reach[along] ? across : along;
  return reach[direction] > PUSHED ? direction : undefined;
}

/** On a pad with any other mapping, nothing says which button or axis is which. */
function standardPads(page: Window): Gamepad[] {
  try {
    return page.navigator.getGamepads().flatMap((pad) => (pad?.mapping === 'standard' ? pad : []));
  } catch {
    // An insecure page has no gamepads, and a permissions policy can forbid them.
    return [];
  }
}

/** Reports each new press, until the returned function is called. It polls only while there is a pad. */
export function watchGamepads(page: Window, onPress: (command: PadCommand) => void): () => void {
  /** Where each known pad's stick points, by the pad's index. */
  const sticks = new Map<number, Direction | undefined>();
  /** All pads count as one, since a driver such as Steam's reports a pad twice. */
  let held = new Set<PadCommand>();
  let frame = 0;

  function heldOn(pad: Gamepad): PadCommand[] {
    // A pad first shows up when a button is pressed, and waking it must not start a new game.
    if (!sticks.has(pad.index)) held.add('newGame').add('confirm');
    const stick = directionOfStick(pad.axes, sticks.get(pad.index));
    sticks.set(pad.index, stick);
    const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []);
    return stick ? [...buttons, stick] : buttons;
  }

  function poll(): void {
    page.cancelAnimationFrame(frame);
    const pads = standardPads(page);
    if (pads.length > 0) frame = page.requestAnimationFrame(poll);
    else sticks.clear();
    const now = new Set(pads.flatMap(heldOn));
    const pressed = [...now].filter((command) => !held.has(command));
    held = now;
    // A browser reports pads to every window on show, whichever the player is using.
    if (page.document.hasFocus()) pressed.forEach((command) => onPress(command));
  }

  page.addEventListener('gamepadconnected', poll);
  poll();
  return () => {
    page.removeEventListener('gamepadconnected', poll);
    page.cancelAnimationFrame(frame);
  };
}
