import { reduce } from '@2048/core';
import { BoardView, createGame } from '@2048/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import {
  addHostStyles,
  emulateMedia,
  expectSettled,
  gameOf,
  gameOn,
  mount,
  NEARLY_WON,
  part,
  play,
  press,
  running,
  sleep,
  tiles,
} from './page.js';

const SLOW = { animationDuration: 60_000 };
const tileOf = (value: number) => tiles().find((tile) => tile.dataset.value === `${value}`);
const boxOf = (value: number) => tileOf(value).getBoundingClientRect();

describe('a move', () => {
  async function slowGame(text: string) {
    const { store, board } = await mount({ game: gameOn(text) }, SLOW);
    const act = async (action) => {
      action(store.getState());
      await sleep(0);
    };
    return { store, board, act };
  }

  it('sends both merging tiles to their cell, and holds back the new ones', async () => {
    const { act } = await slowGame('0 8 0 8 / 0 0 0 0');
    const before = tiles().map((tile) => tile.getBoundingClientRect().x);
    await act(({ move }) => move('left'));

    const merging = tiles().filter(({ dataset }) => dataset.state === 'merging');
    expect(merging.map(({ dataset }) => dataset.col)).toEqual(['0', '0']);
    merging.forEach((tile, index) =>
      expect(tile.getBoundingClientRect().x).toBeCloseTo(before[index], -1),
    );
    expect(boxOf(16).width).toBeLessThan(0.5);

    for (const animation of running()) animation.currentTime = 80_000;
    expect(boxOf(16).width).toBeGreaterThan(merging[0].getBoundingClientRect().width);
  });

  it('carries on from where the tiles are', async () => {
    const { act } = await slowGame('0 0 0 8 / 0 0 0 0');
    const start = boxOf(8);
    await act(({ move }) => move('left'));
    for (const animation of running()) animation.currentTime = 20_000;
    const midway = boxOf(8);
    expect(start.x - midway.x).toBeGreaterThan(50);

    await act(({ move }) => move('down'));
    expect(Math.hypot(boxOf(8).x - midway.x, boxOf(8).y - midway.y)).toBeLessThan(10);
  });

  it.each([
    ['is under way in its first frame, points and all', 5, false],
    ['waits for its first frame where the last one is long past', 3000, true],
    ["waits for its first frame where the page's clock is not the animations'", -3000, true],
  ])('%s', async (_, sinceFrameMs, pending) => {
    const { board } = await slowGame('0 0 8 8 / 0 0 0 0');
    const now = vi
      .spyOn(performance, 'now')
      .mockImplementation(() => Number(document.timeline.currentTime) + sinceFrameMs);
    onTestFinished(() => now.mockRestore());
    press(board, 'ArrowLeft');
    // One microtask renders the move, and the next starts the points.
    await Promise.resolve().then();
    expect(running().map((animation) => animation.pending)).toEqual(Array(5).fill(pending));
  });

  it("leaves a paused animation in the host's own tile paused", async () => {
    addHostStyles('@keyframes spin { to { rotate: 1turn } } i { animation: spin 9s paused }');
    const { board } = await mount(
      { game: gameOn('0 0 8 8 / 0 0 0 0') },
      { renderTile: () => <i /> },
    );
    press(board, 'ArrowLeft');
    await sleep(0);
    const faces = [...board.querySelectorAll('i')].flatMap((face) => face.getAnimations());
    expect(new Set(faces.map(({ playState }) => playState))).toEqual(new Set(['paused']));
  });

  it('slides back when it is undone', async () => {
    const { act } = await slowGame('0 0 0 8 / 0 0 0 0');
    await act(({ move }) => move('left'));
    for (const animation of running()) animation.finish();
    const arrived = boxOf(8);
    await act(({ undo }) => undo());
    expect(tileOf(8).dataset.col).toBe('3');
    expect(boxOf(8).x).toBeCloseTo(arrived.x, -1);
  });

  it.each([
    ['a seek', ({ seek }) => seek(0)],
    ['a load', ({ load }) => load(gameOn('0 0 0 32 / 0 0 0 0'))],
  ])('is cut short by %s, which snaps', async (_, action) => {
    const { act, board, store } = await slowGame('0 0 0 8 / 0 0 0 0');
    await act(({ move }) => move('left'));
    await act(action);
    expect(running()).toEqual([]);
    await expectSettled(board, store);
  });

  it('floats its points up from the score', async () => {
    const { act } = await slowGame('8 8 / 0 0');
    await act(({ move }) => move('down'));
    expect(part('score').getAnimations({ subtree: true })).toEqual([]);
    await act(({ undo, move }) => [undo(), move('left')]);
    expect(getComputedStyle(part('score').lastElementChild, '::after').content).toMatch(/\+.*16/);
  });

  it('that is blocked gives a nudge', async () => {
    const { board } = await slowGame('2 4 / 0 0');
    press(board, 'ArrowUp');
    expect(running().map(({ effect }) => effect.getKeyframes()[1].transform)).toEqual([
      'translate(0px, -1%)',
    ]);
  });

  it('draws again only the tiles that changed', async () => {
    const renderTile = vi.fn(({ value }) => value);
    const { store } = await mount({ game: gameOn('8 16 0 / 32 0 64') }, { renderTile });
    renderTile.mockClear();
    store.getState().move('left');
    await sleep(0);
    const spawned = gameOf(store).state.lastMove.spawn.tile.value;
    expect(renderTile.mock.calls.map(([{ value }]) => value)).toEqual([64, spawned]);
  });
});

it.each([
  ['reduced motion', () => emulateMedia({ reducedMotion: 'reduce' }), {}],
  ['animationDuration={0}', () => {}, { animationDuration: 0 }],
])('with %s nothing slides, scales or fades', async (_, prepare, props) => {
  await prepare();
  const { store, board } = await mount({ game: NEARLY_WON }, props);
  press(board, 'ArrowUp');
  expect(running()).toEqual([]);
  press(board, 'ArrowLeft');
  await sleep(0);
  expect(part('overlay')).not.toBeNull();
  expect(running()).toEqual([]);
  store.getState().restart();
  play(store, 1);
  await sleep(0);
  expect(running()).toEqual([]);
  await expectSettled(board, store);
});

it('writes no inline style, however animations are cut short or left to run', async () => {
  const { store, board } = await mount({ game: gameOn('2 4 8 / 0 0 0 / 0 0 0') });
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowUp']) {
    press(board, key);
    await sleep(30);
  }
  await Promise.all(board.getAnimations({ subtree: true }).map(({ finished }) => finished));
  await expect.poll(running).toEqual([]);
  await expectSettled(board, store);
  expect(part('root').querySelector('[style]')).toBeNull();
});

it('floats the points of a merge up from the score, and then hides them', async () => {
  const { board } = await mount({ game: gameOn('4 4 0 / 0 0 0') });
  press(board, 'ArrowLeft');
  await Promise.resolve();
  const [rising] = part('score').getAnimations({ subtree: true });
  const points = rising.effect.target;
  expect(points.dataset.gain).toBe('8');
  expect(points.getBoundingClientRect().width).toBeGreaterThan(10);
  await rising.finished;
  expect(points.getBoundingClientRect().width).toBeLessThan(0.5);
  expect(points.getAnimations()).toEqual([]);
});

it('ends the float of points that the next move has taken off the page', async () => {
  const { board } = await mount({ game: gameOn('4 4 0 / 0 0 0 / 0 0 0') });
  press(board, 'ArrowLeft');
  await Promise.resolve();
  const [rising] = part('score').getAnimations({ subtree: true });
  press(board, 'ArrowDown');
  await sleep(0);
  expect(rising.playState).toBe('idle');
});

it('takes quick blocked moves in a hidden game that hears the whole page', async () => {
  const errors = vi.fn();
  addEventListener('error', errors);
  onTestFinished(() => removeEventListener('error', errors));
  await mount({ game: gameOn('2 4 / 0 0') }, { hidden: true, keyboard: 'page' });
  press(document.body, 'ArrowUp');
  press(document.body, 'ArrowLeft');
  expect(errors).not.toHaveBeenCalled();
  expect(part('root').querySelector('[style]')).toBeNull();
});

describe('a power-up', () => {
  const game = createGame({
    seed: 1,
    rules: { powerUps: true },
    board: [
      [8, 0, 0, 16],
      [0, 32, 0, 0],
    ],
  });
  const states = () => tiles().map(({ dataset }) => dataset.state);
  const runTo = (beats) => running().forEach((each) => (each.currentTime = beats * 60_000));

  async function showTurn(turn, props = SLOW) {
    const screen = await render(<BoardView state={game.state} {...props} />);
    const show = ({ state }) => screen.rerender(<BoardView state={state} {...props} />);
    const places = [boxOf(8), boxOf(16)];
    await show(reduce(game, turn));
    return { places, undo: () => show(game) };
  }

  it('carries swapped tiles past each other, and back on undo', async () => {
    const { places, undo } = await showTurn({ type: 'swap', cells: [0, 3] });
    const expectAt = ([eight, sixteen]) => {
      expect(boxOf(8).x).toBeCloseTo(eight.x, -1);
      expect(boxOf(16).x).toBeCloseTo(sixteen.x, -1);
    };
    expect(states()).toEqual(['swapping', 'swapping', undefined]);
    expectAt(places);
    runTo(1);
    expect(Math.abs(boxOf(8).y - boxOf(16).y)).toBeGreaterThan(places[0].height / 2);
    runTo(2);
    expectAt(places.toReversed());
    await undo();
    expectAt(places.toReversed());
    runTo(2);
    expectAt(places);
  });

  it('shrinks a removed tile away, and grows it again on undo', async () => {
    const { places, undo } = await showTurn({ type: 'remove', cell: 0 });
    expect(states()).toEqual(['removed', undefined, undefined]);
    expect(boxOf(8).width).toBeCloseTo(places[0].width, -1);
    runTo(2);
    expect(boxOf(8).width).toBeLessThan(0.5);
    await undo();
    expect([states()[0], boxOf(8).width < 0.5]).toEqual([undefined, true]);
    runTo(2);
    expect(boxOf(8).width).toBeCloseTo(places[0].width, 0);
  });

  it('leaves nothing inline if the host finishes its animations, as a screenshot tool does', async () => {
    const { places, undo } = await showTurn({ type: 'remove', cell: 0 });
    for (const animation of running()) animation.finish();
    await expect.poll(() => part('root').getAnimations({ subtree: true })).toEqual([]);
    expect(part('root').querySelector('[style]')).toBeNull();
    await undo();
    for (const animation of running()) animation.cancel();
    expect(boxOf(8).width).toBeCloseTo(places[0].width, 0);
  });

  it.each([
    [{ type: 'swap', cells: [0, 3] }, 3],
    [{ type: 'remove', cell: 0 }, 2],
  ])('leaves plain tiles once %o is shown', async (turn, count) => {
    await showTurn(turn, { animationDuration: 20 });
    await expect.poll(states).toEqual(Array(count).fill(undefined));
    expect(running()).toEqual([]);
  });
});
