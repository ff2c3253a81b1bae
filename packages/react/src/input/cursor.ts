import type { Command } from './keys.js';
import { boardIn, focus } from './focus.js';

/** The cell that the player is about to pick. */
export function cursorIn(root: HTMLElement): HTMLElement | null {
  return root.querySelector('.g2048-picker:not([hidden]) > [tabindex="0"]');
}

/** Takes the cursor one cell in a direction. Returns false for any other command. */
export function moveCursor(root: HTMLElement, command: Command | undefined): boolean {
  const cols = Number(boardIn(root)?.dataset.cols);
  const steps: Partial<Record<Command, number>> = { left: -1, right: 1, up: -cols, down: cols };
  const step = command && steps[command];
  const cursor = cursorIn(root);
  if (!step || !cursor) return false;
  const cells: HTMLElement[] = [...(cursor.parentElement?.querySelectorAll('button') ?? [])];
  focus(cells[cells.indexOf(cursor) + step]);
  return true;
}
