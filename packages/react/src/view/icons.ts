// SVG paths on a 24-unit grid.
import type { Direction } from '@2048/core';

export const UNDO_ICON = 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5';
export const REDO_ICON = 'm16 5 4 4-4 4M20 9H9a5 5 0 0 0 0 10h5';

/** In the order that they are shown in. */
export const ARROWS: readonly (readonly [Direction, icon: string])[] = [
  ['left', 'm11 6-6 6 6 6M5 12h14'],
  ['up', 'm6 11 6-6 6 6M12 5v14'],
  ['down', 'm6 13 6 6 6-6M12 5v14'],
  ['right', 'm13 6 6 6-6 6M5 12h14'],
];
