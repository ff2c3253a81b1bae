import type { Direction } from '@2048/core';
import type { Command } from './keys.js';

/** `confirm` presses an overlay's first button. */
export type PadCommand = Command | 'confirm';

/** By their index in the standard layout. */
const BUTTONS: Partial<Record<number, PadCommand>> = {
  0: 'confirm',
  3: 'hint',
  4: 'undo',
  5: 'redo',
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

interface Held {
  readonly buttons: readonly PadCommand[];
  readonly stick: Direction | undefined;
}

function connectedPads(page: Window): Gamepad[] {
  try {
    return page.navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An insecure page has no gamepads, and a permissions policy can forbid them.
    return [];
  }
}

/** Reports each new press, until the returned function is called. It polls only while there is a pad. */
export function watchGamepads(page: Window, onPress: (command: PadCommand) => void): () => void {
  const held = new Map<number, Held>();
  let frame = 0;

  function read(pad: Gamepad): void {
    // A pad first shows up when a button is pressed. These two count as already held, so that
    // waking the pad cannot start a new game.
    const before = held.get(pad.index) ?? { buttons: ['newGame', 'confirm'], stick: undefined };
    const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []);
    const stick = directionOfStick(pad.axes, before.stick);
    held.set(pad.index, { buttons, stick });
    for (const command of buttons) if (!before.buttons.includes(command)) onPress(command);
    if (stick && stick !== before.stick) onPress(stick);
  }

  function poll(): void {
    page.cancelAnimationFrame(frame);
    const pads = connectedPads(page);
    if (pads.length > 0) frame = page.requestAnimationFrame(poll);
    else held.clear();
    pads.forEach(read);
  }

  page.addEventListener('gamepadconnected', poll);
  poll();
  return () => {
    page.removeEventListener('gamepadconnected', poll);
    page.cancelAnimationFrame(frame);
  };
}
