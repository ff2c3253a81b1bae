import {
  Board,
  BoardView,
  createGameStore,
  GameRoot,
  Score,
  SwipeArea,
  UndoButton,
} from '@2048/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { cdp } from 'vitest/browser';
import { addHostStyles, gameOf, gameOn, mount, OPEN, part, sleep } from './page.js';
import { drag, middleOf, onCell, pointers, stroke, touch, touchUntil } from './pointer.js';

const devices = {
  ...pointers,
  pen: (points) => drag(points, 'pen'),
};

beforeEach(() => addHostStyles('body { height: 5000px }'));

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

it.each(Object.entries(pointers))(
  'SwipeArea takes swipes by %s, once each, and a tap still presses a button',
  async (_, swipe) => {
    const store = createGameStore({ game: OPEN });
    const onClick = vi.fn();
    await render(
      <GameRoot store={store}>
        <SwipeArea>
          <Score />
          <UndoButton />
          <input />
          <button id="own" onClick={onClick} style={{ width: 300 }}>
            Own
          </button>
          <Board />
        </SwipeArea>
      </GameRoot>,
    );
    const undo = document.querySelector('[aria-label=Undo]');
    await swipe(stroke(-100, 0, part('score')));
    await swipe(stroke(0, 100));
    await pointers.mouse(stroke(100, 0, document.querySelector('input')));
    expect([gameOf(store).length, gameOf(store).state.lastMove.direction]).toEqual([2, 'down']);
    await swipe(stroke(100, 0, document.querySelector('#own')));
    await sleep(50);
    expect([gameOf(store).length, onClick.mock.calls]).toEqual([3, []]);
    await swipe([middleOf(undo)]);
    await expect.poll(() => gameOf(store).position).toBe(2);
  },
);

it('a finger that taps presses a cell, and one that swipes moves', async () => {
  const presses = [];
  const { store } = await mount({ game: OPEN }, { onCellPress: (cell) => presses.push(cell) });
  await touch(onCell(5));
  await touch(stroke(-40, 0, document.querySelectorAll('[role=cell]')[10]));
  await touch(onCell(8));
  await expect.poll(() => [presses, gameOf(store).length]).toEqual([[5, 8], 1]);
});

// After the tests from here on, Chromium may send this page no more pointer events for a finger, in
// later files too. So every test that moves by touch stands above, or is the first of these.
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
  ['paused', () => mount({ game: OPEN }, { paused: true })],
  ['finished', () => mount({ game: gameOn('2 4 / 4 2') })],
])('a %s board lets the page scroll', async (_, show) => {
  await show();
  // A lifted finger could start a fling, which would outlive this test.
  await touchUntil([stroke(0, -200)], 'touchCancel');
  await expect.poll(() => scrollY).toBeGreaterThan(0);
});
