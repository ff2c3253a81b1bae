// The first two serve as the `ref` of an element that has just appeared.

export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

/** Scrolls a panel to an element, which a low window might otherwise hide. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function focusBoard(): void {
  document
    .querySelector<HTMLElement>('.screen > [data-part=board]')
    ?.focus({ preventScroll: true });
}
