/** A ref for the answer to a press, which in a low window may appear below the fold. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
