// What play functions see and do, through the public data attributes alone.
import { userEvent } from 'storybook/test';

export function part(within: Element, name: string): HTMLElement {
  const element = within.querySelector<HTMLElement>(`[data-part=${name}]`);
  if (!element) throw new Error(`There is no ${name} part`);
  return element;
}

export function parts(within: Element, name: string): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(`[data-part=${name}]`)];
}

/** The values on the first board, in rows from the top. */
export function boardOf(within: Element): number[][] {
  const board = part(within, 'board');
  const cells = (count?: string): number[] => Array.from({ length: Number(count) }, () => 0);
  const valueAt = (row: number, col: number): number => {
    const place = `[data-row="${row}"][data-col="${col}"]:not([data-state=merging], [data-state=removed])`;
    return Number(board.querySelector<HTMLElement>(place)?.dataset.value ?? 0);
  };
  const { rows, cols } = board.dataset;
  return cells(rows).map((_, row) => cells(cols).map((_, col) => valueAt(row, col)));
}

/** Gives the first board focus and presses keys, written as for `userEvent.keyboard`. */
export async function press(within: Element, keys: string): Promise<void> {
  part(within, 'board').focus();
  await userEvent.keyboard(keys, { delay: null });
}

/** For `waitFor`: long enough for a worker to start on a busy machine. */
export const PATIENCE = { timeout: 10_000, interval: 20 };
