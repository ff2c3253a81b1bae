import { createGameStore, Game2048, presets, serializeGame, toBoard } from '@2048/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import frozen from './fixtures/storage-v1.json';
import { expectSettled, gameOf, gameOn, mount, OPEN, part, play, sleep } from './page.js';
import { BEST, gameAfter, hidePage, KEY, notice, savedGame, storeGame } from './storage.js';

const open = (options = {}) => createGameStore({ seed: 1, storageKey: KEY, ...options });

it('stores nothing without a key, and nothing before the first action', async () => {
  play((await mount({ seed: 1 })).store, 5);
  await mount({ storageKey: KEY });
  hidePage();
  expect(localStorage.length).toBe(0);
});

it('writes after the moves and not during them, once for a burst', async () => {
  const setItem = vi.fn((key, text) => localStorage.setItem(key, text));
  const store = open({ storage: { getItem: (key) => localStorage.getItem(key), setItem } });
  play(store, 20);
  expect(setItem).not.toHaveBeenCalled();
  await expect.poll(savedGame).toEqual(gameOf(store));
  expect(setItem.mock.calls.filter(([key]) => key === KEY)).toHaveLength(1);
});

it('writes while play goes on without a pause', async () => {
  const store = open({ rules: { rows: 8, cols: 8 } });
  for (let moves = 0; moves < 100 && !savedGame(); moves++) {
    play(store, 1);
    await sleep(30);
  }
  expect(savedGame()).toBeDefined();
  hidePage();
});

it.each([
  ['the page goes', () => hidePage()],
  ['the tab hides', () => document.dispatchEvent(new Event('visibilitychange'))],
  ['the window loses focus', () => window.dispatchEvent(new Event('blur'))],
  ['the game unmounts', (screen) => screen.unmount()],
])('saves at once when %s', async (_, leave) => {
  const { store, screen } = await mount({ seed: 1, storageKey: KEY });
  play(store, 12);
  store.getState().undo();
  await leave(screen);
  expect(open().getState()).toMatchObject({
    game: gameOf(store),
    best: store.getState().best,
  });
});

it('keeps the best score past a new game, and not from a given board', () => {
  const store = open();
  play(store, 30);
  const { best, restart, load } = store.getState();
  restart();
  load(gameOn('512 512 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0', 5000));
  play(store, 5);
  hidePage();
  expect(best).toBeGreaterThan(0);
  expect(open().getState().best).toBe(best);
});

it('brings back a replaced game with one click, after a reload too', async () => {
  const game = storeGame(25);
  const first = await render(<Game2048 storageKey={KEY} />);
  await page.getByText('New game').click();
  await first.unmount();

  const { store, board } = await mount({ storageKey: KEY });
  expect(gameOf(store).length).toBe(0);
  await page.getByText('Bring back').click();
  expect([gameOf(store), document.activeElement]).toEqual([game, board]);
  hidePage();
  expect(open().getState()).toMatchObject({ game, replaced: null });
});

it('forgets a replaced game once it is back', () => {
  storeGame(25);
  const { restart, bringBack } = open().getState();
  for (const action of [restart, hidePage, bringBack, hidePage]) action();
  expect([savedGame().length, open().getState().replaced]).toEqual([25, null]);
});

describe("the host's rules", () => {
  it('take effect when they have changed since the save, and the old game can be brought back', () => {
    const before = open();
    play(before, 9);
    hidePage();
    const { game, replaced, best } = open({ rules: { rows: 5 } }).getState();
    expect([game.state.rules.rows, replaced, best]).toEqual([5, gameOf(before), 0]);
  });

  it('do not put aside a loaded game of another kind', () => {
    open({ rules: presets.tally }).getState().load(OPEN);
    hidePage();
    expect(gameOf(open({ rules: presets.tally }))).toEqual(OPEN);
  });
});

describe('another tab', () => {
  it('is followed', async () => {
    const { store, board } = await mount({ storageKey: KEY });
    const tab = document.body.appendChild(document.createElement('iframe'));
    onTestFinished(() => tab.remove());
    tab.contentWindow.localStorage.setItem(KEY, serializeGame(gameAfter(20)));
    tab.contentWindow.localStorage.setItem(BEST, '7000');
    await expect.poll(() => part('best').textContent).toBe('Best 7,000');
    expect(gameOf(store)).toEqual(gameAfter(20));
    await expectSettled(board, store);
  });

  it('that missed the news plays on from the latest game', () => {
    const [ahead, stale] = [open(), open()];
    play(ahead, 40);
    hidePage();
    stale.getState().undo();
    hidePage();
    expect(savedGame()).toMatchObject({ length: 40, position: 39 });
    expect(Number(localStorage.getItem(BEST))).toBe(ahead.getState().best);
  });

  it.each([
    [40, 3],
    [3, 40],
  ])('that played at the same time loses nothing: %i moves and %i', (...moves) => {
    const tabs = [open(), open()];
    tabs.forEach((tab, index) => play(tab, moves[index]));
    hidePage();
    expect([savedGame().length, open().getState().replaced.length]).toEqual([40, 3]);
    expect(Number(localStorage.getItem(BEST))).toBe(gameAfter(40).state.score);
  });

  it('that played at the same time is made known to the player', async () => {
    const other = open();
    const { store } = await mount({ storageKey: KEY });
    play(other, 12);
    play(store, 3);
    hidePage();
    await expect.poll(notice).toBe('Another tab or device also played. Both games are kept.');
  });

  it('is caught up with when the game is shown again', async () => {
    const store = open();
    const game = storeGame(20);
    await render(<Game2048 store={store} />);
    expect(gameOf(store)).toEqual(game);
  });

  it('does not push out a game that this one has just replaced', () => {
    const game = storeGame(30);
    open().getState().restart();
    localStorage.setItem(`${KEY}:replaced`, serializeGame(gameAfter(2)));
    hidePage();
    expect(open().getState().replaced).toEqual(game);
  });

  it('never has its best score lowered', () => {
    const store = open();
    play(store, 10);
    store.getState().restart({ rules: { rows: 5 } });
    localStorage.setItem(BEST, '7000');
    hidePage();
    expect(localStorage.getItem(BEST)).toBe('7000');
  });
});

it('opens version 1 of the stored entries whole', () => {
  for (const [key, text] of Object.entries(frozen)) localStorage.setItem(key, text);
  const { game, replaced, best, storageError } = open({ rules: presets.classic }).getState();
  expect(toBoard(game.state)).toEqual([
    [0, 0, 2, 0],
    [0, 0, 8, 2],
    [0, 0, 8, 16],
    [0, 0, 0, 8],
  ]);
  expect([game.position, game.length, replaced.length, best, storageError]).toEqual([
    19,
    20,
    60,
    496,
    null,
  ]);
});
