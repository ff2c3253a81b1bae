import type { Keys } from './keys.js';

/** For the `keys` prop: the default keys, HJKL, U and Ctrl or Cmd+Z to undo, and the usual redo. */
export const extraKeys: Keys = {
  up: ['ArrowUp', 'KeyW', 'KeyK'],
  right: ['ArrowRight', 'KeyD', 'KeyL'],
  down: ['ArrowDown', 'KeyS', 'KeyJ'],
  left: ['ArrowLeft', 'KeyA', 'KeyH'],
  undo: ['u', 'Ctrl+z', 'Meta+z'],
  redo: ['Shift+u', 'Ctrl+y', 'Ctrl+Shift+z', 'Meta+Shift+z'],
};
