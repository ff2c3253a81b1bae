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
