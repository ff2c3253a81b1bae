import { BoardView } from '@2048/react';
import { beforeEach, describe, expect, it } from 'vitest';
import { render } from 'vitest-browser-react';
import { cdp } from 'vitest/browser';
import { addHostStyles, gameOf, gameOn, mount, OPEN, part, sleep } from './page.js';

/** A point near an element's middle, in the coordinates of the page that holds the test's frame. */
function middleOf(element: Element, dx = 0, dy = 0) {
  const frame = frameElement.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: frame.x + (x + width / 2 + dx) * scale, y: frame.y + (y + height / 2 + dy) * scale };
}

const stroke = (dx: number, dy: number) =>
  [0, 0.25, 0.5, 0.75, 1].map((share) => middleOf(part('board'), dx * share, dy * share));

async function touch(...fingers: { x: number; y: number }[][]) {
  for (const index of fingers[0].keys()) {
    const touchPoints = fingers.map((points, id) => ({ ...points[index], id }));
    await cdp().send('Input.dispatchTouchEvent', {
      type: index ? 'touchMove' : 'touchStart',
      touchPoints,
    });
  }
  await cdp().send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function drag(points, pointerType: 'mouse' | 'pen', button: 'left' | 'middle' = 'left') {
  const send = (type, point) =>
    cdp().send('Input.dispatchMouseEvent', { type, ...point, pointerType, button, clickCount: 1 });
  await send('mousePressed', points[0]);
  for (const point of points) await send('mouseMoved', point);
  await send('mouseReleased', points.at(-1));
}

const devices = {
  touch,
  mouse: (points) => drag(points, 'mouse'),
  pen: (points) => drag(points, 'pen'),
};

beforeEach(() => {
  addHostStyles('body { height: 5000px }');
  scrollTo(0, 0);
});

describe.each(Object.entries(devices))('by %s', (_, swipe) => {
  it.each([
    [10, -160, 'up'],
    [160, 30, 'right'],
    [0, 90, 'down'],
    [-160, -50, 'left'],
  ])('a swipe of %i, %i is one move %s, and does not scroll', async (dx, dy, direction) => {
    const { store } = await mount();
    await swipe(stroke(dx, dy));
    await expect.poll(() => gameOf(store).state.lastMove?.direction).toBe(direction);
    expect([gameOf(store).length, scrollY]).toEqual([1, 0]);
  });

  it('a tap is no move', async () => {
    const { store } = await mount();
    await swipe(stroke(5, 4));
    await sleep(50);
    expect(gameOf(store)).toBe(OPEN);
  });
});

it('a tap straight after a quick swipe is not lost', async () => {
  const { store } = await mount();
  const send = (type, touchPoints, timestamp) =>
    cdp().send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  const now = Date.now() / 1000;
  for (const [index, point] of stroke(0, -140).entries())
    await send(index ? 'touchMove' : 'touchStart', [point], now + index * 0.016);
  await send('touchEnd', [], now + 0.07);
  await touch([middleOf(document.querySelector('[aria-label=Undo]'))]);
  await expect.poll(() => gameOf(store).undos).toBe(1);
});

it('a drag with another button is no move', async () => {
  const { store } = await mount();
  await drag(stroke(160, 0), 'mouse', 'middle');
  expect(gameOf(store)).toBe(OPEN);
});

it('two fingers are left to the browser, to zoom with', async () => {
  const { store, board } = await mount();
  const below = stroke(100, 0).map(({ x, y }) => ({ x, y: y + 40 }));
  await touch(stroke(100, 0), below);
  expect(gameOf(store)).toBe(OPEN);
  expect(getComputedStyle(board).touchAction).toBe('pinch-zoom');
});

it.each([
  ['read-only', () => render(<BoardView state={OPEN.state} />)],
  ['finished', () => mount({ game: gameOn('2 4 / 4 2') })],
])('a %s board lets the page scroll', async (_, show) => {
  await show();
  await touch(stroke(0, -200));
  await expect.poll(() => scrollY).toBeGreaterThan(0);
});
