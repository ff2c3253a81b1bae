// A tap goes to a point, and the page may move under it: the archive's answers come at any time.
import type { Locator } from 'playwright';

export interface Point {
  readonly x: number;
  readonly y: number;
}

declare global {
  interface Window {
    /** Whether the tap that was last aimed reached its target. */
    tapLanded: Promise<boolean>;
  }
}

/**
 * Runs in the page. Gives the middle of an element that is still, enabled and uncovered, or else null.
 * If the element has moved away by the time that the click comes, the page does not hear that click.
 */
async function aimAt(element: Element): Promise<Point | null> {
  const place = (): string => JSON.stringify(element.getBoundingClientRect());
  const control = element.closest('label') ?? element;
  element.scrollIntoView({ block: 'nearest' });
  const aimed = place();
  await new Promise(requestAnimationFrame);

  const { left, top, width, height } = element.getBoundingClientRect();
  const point = { x: left + width / 2, y: top + height / 2 };
  const isReady =
    place() === aimed &&
    !element.matches(':disabled, [aria-disabled=true]') &&
    control.contains(document.elementFromPoint(point.x, point.y));
  if (!isReady) return null;

  window.tapLanded = new Promise((resolve) => {
    function judge(click: Event): void {
      const hasMissed = place() !== aimed && !click.composedPath().includes(control);
      if (hasMissed) {
        click.preventDefault();
        click.stopImmediatePropagation();
      }
      resolve(!hasMissed);
    }
    addEventListener('click', judge, { capture: true, once: true });
  });
  return point;
}

/** Waits until a target can be tapped, and gives the point to tap. */
export async function aim(target: Locator): Promise<Point> {
  const deadline = performance.now() + 30_000;
  while (performance.now() < deadline) {
    const point = await target.evaluate(aimAt);
    if (point) return point;
  }
  throw new Error(`${target.toString()} keeps moving, or is disabled or covered.`);
}
