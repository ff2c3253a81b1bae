/** Two presses that are this close, in time and in place, are one double tap. */
export const DOUBLE_TAP = { ms: 400, pixels: 32 };

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element;
}

/** Whether a press repeats a tap whose control has since gone, or been covered. */
function isStray({ clientX, clientY, timeStamp }: MouseEvent, { event, control }: Tap): boolean {
  return (
    timeStamp - event.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(clientX - event.clientX, clientY - event.clientY) < DOUBLE_TAP.pixels &&
    !control.contains(document.elementFromPoint(event.clientX, event.clientY))
  );
}

/** Keeps the second half of a double tap or click from whatever the first has put in its way. */
export function guardSecondTaps(): void {
  let last: Tap | undefined;
  let stray = false;

  // The press is judged as it goes down, where it would also move the focus.
  function onDown(event: MouseEvent): void {
    stray = last !== undefined && isStray(event, last);
    if (stray) event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    const { detail, target } = event;
    // A click by a key or by a program has no count.
    if (detail === 0 || !(target instanceof Element)) return;
    if (stray) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, control: target.closest('button, a, label') ?? target };
    stray = false;
  }

  addEventListener('mousedown', onDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
