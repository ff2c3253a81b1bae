import { cdp } from 'vitest/browser';
import { part } from './page.js';

/** A point near an element's middle, in the coordinates of the page that holds the test's frame. */
export function middleOf(element: Element, dx = 0, dy = 0) {
  const frame = frameElement.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: frame.x + (x + width / 2 + dx) * scale, y: frame.y + (y + height / 2 + dy) * scale };
}

export const stroke = (dx: number, dy: number, on: Element = part('board')) =>
  [0, 0.25, 0.5, 0.75, 1].map((share) => middleOf(on, dx * share, dy * share));

type Finger = { x: number; y: number }[];

export const touch = (...fingers: Finger[]) => touchUntil(fingers, 'touchEnd');

export async function touchUntil(fingers: Finger[], end: 'touchEnd' | 'touchCancel') {
  for (const index of fingers[0].keys()) {
    const touchPoints = fingers.map((points, id) => ({ ...points[index], id }));
    await cdp().send('Input.dispatchTouchEvent', {
      type: index ? 'touchMove' : 'touchStart',
      touchPoints,
    });
  }
  await cdp().send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
}

export async function drag(
  points,
  pointerType: 'mouse' | 'pen',
  button: 'left' | 'middle' = 'left',
) {
  const send = (type, point) =>
    cdp().send('Input.dispatchMouseEvent', { type, ...point, pointerType, button, clickCount: 1 });
  await send('mousePressed', points[0]);
  for (const point of points) await send('mouseMoved', point);
  await send('mouseReleased', points.at(-1));
}

/** The middle of a cell, with a little drift, as a real finger or mouse has. */
export const onCell = (cell: number) =>
  stroke(4, 3, document.querySelectorAll('[role=cell]')[cell]).slice(3);

export const pointers = { touch, mouse: (points) => drag(points, 'mouse') };
