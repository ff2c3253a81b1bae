import {
  Board,
  createGame,
  createGameStore,
  Game2048,
  GameRoot,
  Overlay,
  PowerUps,
  toBoard,
} from '@2048/react';
import axe from 'axe-core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { expectSettled, gameOf, mount, OPEN, part, press, tiles } from './page.js';
import { onCell, pointers, stroke } from './pointer.js';

const powered = (board: number[][], rules = {}) =>
  createGame({ seed: 1, board, rules: { powerUps: true, ...rules } });
// prettier-ignore
const LOOSE = powered([[0, 2, 8], [2, 0, 0], [0, 0, 16]]);
// prettier-ignore
const STUCK = powered([[2, 4], [4, 2]], { target: 2048 });

const button = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const boardOf = (store) => toBoard(gameOf(store).state).join(' / ');
const picked = () =>
  tiles()
    .filter(({ dataset }) => dataset.state === 'picked')
    .map(({ dataset }) => dataset.value);
const withPowerUps = (game, props = {}) => mount({ game }, { children: <PowerUps />, ...props });

// Swipes by touch are all in swipe.test.tsx, which says why.
describe.each(Object.entries(pointers))('by %s', (_, point) => {
  it('swaps and removes, and nothing slides meanwhile', async () => {
    const { store, board } = await withPowerUps(LOOSE);
    await button('Swap, 1 left').click();
    await pointers.mouse(stroke(150, 0));
    press(board, 'ArrowDown');
    expect(gameOf(store)).toBe(LOOSE);

    // An empty cell is passed over, and a tile of the same value takes the first one's place.
    for (const cell of [0, 1, 3]) await point(onCell(cell));
    await expect.element(page.getByText('Pick a different tile to swap with 2.')).toBeVisible();
    expect(picked()).toEqual(['2']);
    await point(onCell(8));
    await expect.poll(() => boardOf(store)).toBe('0,2,8 / 16,0,0 / 0,0,2');
    await expect.element(page.getByText('Tiles swapped. Score 0.')).toBeInTheDocument();
    await expect.element(button('Swap, 0 left')).toHaveAttribute('aria-disabled', 'true');

    await button('Remove').click();
    await point(onCell(2));
    await expect.poll(() => boardOf(store)).toBe('0,2,0 / 16,0,0 / 0,0,2');
    await expectSettled(board, store);
    await pointers.mouse(stroke(150, 0));
    expect([gameOf(store).length, picked()]).toEqual([3, []]);
  });

  it('onCellPress hears a tap and not a swipe, and the arrows still move', async () => {
    const presses = [];
    const onCellPress = (cell, tile) => presses.push([cell, tile?.value]);
    const { store } = await mount({ game: OPEN }, { onCellPress });
    await point(onCell(5));
    await pointers.mouse(stroke(-40, 0, document.querySelectorAll('[role=cell]')[10]));
    await point(onCell(8));
    await userEvent.keyboard('{ArrowDown}');
    expect([presses, gameOf(store).length]).toEqual([
      [
        [5, 2],
        [8, 8],
      ],
      2,
    ]);
  });
});

describe('by keyboard alone', () => {
  it('swaps, and cancels with Escape', async () => {
    const { store, board } = await withPowerUps(LOOSE, { keyboard: 'page' });
    button('Swap').element().focus();
    await userEvent.keyboard('{Enter}');
    await expect.element(button('2, row 1, column 2')).toHaveFocus();
    await userEvent.keyboard('{Enter}s');
    expect((await axe.run(part('root'))).violations.map(({ id }) => id)).toEqual([]);
    await userEvent.keyboard('{Escape}');
    await expect.element(button('Swap')).toHaveFocus();
    await expect.element(page.getByText('Cancelled.')).toBeInTheDocument();
    expect([gameOf(store), picked()]).toEqual([LOOSE, []]);

    await userEvent.keyboard('{Enter}{Enter}{ArrowRight}{ArrowDown}{ArrowDown}{ArrowDown} ');
    expect([boardOf(store), document.activeElement]).toEqual(['0,16,8 / 2,0,0 / 0,0,2', board]);
  });

  it("steers by the player's own move keys", async () => {
    const { store } = await withPowerUps(LOOSE, { keys: { right: ['l'] } });
    button('Remove').element().focus();
    await userEvent.keyboard('{Enter}lssd{Enter}');
    expect(boardOf(store)).toBe('0,2,8 / 2,0,0 / 0,0,0');
  });

  it('onCellPress is a stop for Tab, and Escape gives the arrows back', async () => {
    const presses = [];
    const { store, board } = await mount(
      { game: OPEN },
      { onCellPress: (cell) => presses.push(cell) },
    );
    board.focus();
    await userEvent.keyboard('{Tab}{ArrowDown}{ArrowRight}{Enter}{Escape}{ArrowLeft}');
    expect([presses, gameOf(store).length]).toEqual([[5], 1]);
  });

  it.each([
    [
      'beside the board',
      <>
        <Board />
        <PowerUps />
      </>,
    ],
    [
      'in the overlay',
      <Board key="board">
        <Overlay>
          <PowerUps />
        </Overlay>
      </Board>,
    ],
  ])('rescues a stuck board, from %s', async (_, layout) => {
    const store = createGameStore({ game: STUCK });
    await render(
      <GameRoot store={store} animationDuration={0}>
        {layout}
      </GameRoot>,
    );
    await expect.element(page.getByText('a power-up can save the game')).toBeVisible();
    button('Remove').element().focus();
    await userEvent.keyboard('{Enter>4/}');
    expect([part('overlay').checkVisibility(), gameOf(store)]).toEqual([false, STUCK]);
    await userEvent.keyboard('{Escape}');
    await expect.element(button('Remove')).toHaveFocus();
    await userEvent.keyboard('{Enter}{Enter}{ArrowLeft}');
    expect(gameOf(store).length).toBe(2);
  });
});

it('picking ends at a pause or a change of game, and is not offered after the end', async () => {
  const { store, screen } = await withPowerUps(LOOSE);
  await button('Swap').click();
  store.getState().move('left');
  await expect.poll(() => part('cell')).toBeNull();

  await button('Swap').click();
  await screen.rerender(
    <Game2048 store={store} paused>
      <PowerUps />
    </Game2048>,
  );
  expect(part('cell')).toBeNull();

  await screen.rerender(
    <Game2048 store={store}>
      <PowerUps />
    </Game2048>,
  );
  await expect.element(button('Swap')).not.toHaveAttribute('aria-disabled');
  store.getState().end();
  await expect.element(button('Swap')).toHaveAttribute('aria-disabled', 'true');
  expect(document.body.textContent).not.toContain('can save');
});

it.each([
  [256, 'Swap'],
  [512, 'Remove'],
])('says that a %i earns a %s, and shows it when one does', async (value, name) => {
  const half = value / 2;
  const game = powered([
    [half, half, 0],
    [0, 0, 0],
  ]);
  const { store } = await withPowerUps(game, { style: { width: 360 } });
  const note = page.getByText(`a ${value} to earn a ${name}`);
  const news = page.getByText(`Earned: ${name}.`);
  await expect.element(note).toBeVisible();
  const height = part('root').offsetHeight;

  store.getState().move('left');
  store.getState().move('down');
  await expect.element(news).toHaveAttribute('aria-live', 'polite');
  await expect.element(button(`${name}, 2 left`)).toHaveTextContent(`${name} 2`);
  await expect.element(note).not.toBeVisible();
  expect([news.element().clientWidth, part('root').offsetHeight]).toEqual([360, height]);

  store.getState().undo();
  await expect.element(note).toBeVisible();
});

it('the news of an earned use passes, and nothing shows under other rules', async () => {
  // prettier-ignore
  const { store } = await withPowerUps(powered([[128, 128, 0], [0, 0, 0]]));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  store.getState().move('left');
  await expect.element(page.getByText('Earned: Swap.')).toBeVisible();
  await vi.advanceTimersByTimeAsync(4100);
  await expect.element(page.getByText('Make a 256')).toBeVisible();
  store.getState().load(OPEN);
  await expect.poll(() => part('power-ups')).toBeNull();
});
