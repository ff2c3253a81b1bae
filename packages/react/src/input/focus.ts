export function boardIn(root: HTMLElement | null): HTMLElement | null | undefined {
  return root?.querySelector<HTMLElement>('[data-part=board]');
}

/** Whether focus is inside an element. Unlike `:focus-within`, it holds in a background window. */
export function hasFocus(element: HTMLElement | null): boolean {
  const scope: (Node & Partial<DocumentOrShadowRoot>) | undefined = element?.getRootNode();
  return !!element?.contains(scope?.activeElement ?? null);
}

/** Moves focus without scrolling the host's page. */
export function focus(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
}

/** Lets the arrow keys move focus among the children of a grid that is `cols` wide. */
export function stepFocus(event: KeyboardEvent, grid: Element, from: number, cols: number): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[event.key];
  if (!step) return;
  event.preventDefault();
  focus(grid.querySelectorAll('button')[from + step]);
}
