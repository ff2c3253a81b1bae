import { legalMoves } from '@2048/core';
import { createGame, createGameStore, Game2048, toBoard } from '@2048/react';
import type { Direction, Game, GameProps, GameStore, GameStoreOptions } from '@2048/react';
import '@2048/react/styles.css';
import { expect, onTestFinished } from 'vitest';
import { render } from 'vitest-browser-react';
import { commands } from 'vitest/browser';

export const ARROWS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

export const gameOn = (text: string, score = 0): Game =>
  createGame({
    seed: 1,
    score,
    board: text.split('/').map((row) => row.trim().split(/\s+/).map(Number)),
  });

/** Every direction is legal here, for several moves. */
export const OPEN = gameOn('0 0 0 0 / 0 2 0 0 / 0 0 8 0 / 0 0 0 0');
/** Left wins, and play can go on. */
export const NEARLY_WON = gameOn('1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0');
/** Left ends the game. */
export const NEARLY_OVER = gameOn('0 8 16 / 32 64 128 / 8 16 32', 1500);

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
export const part = (name: string, within: ParentNode = document) =>
  within.querySelector<HTMLElement>(`[data-part=${name}]`);
export const tiles = (within: ParentNode = document) => [
  ...within.querySelectorAll<HTMLElement>('[data-part=tile]'),
];
export const gameOf = (store: GameStore) => store.getState().game;

export async function mount(
  options: GameStoreOptions = { game: OPEN },
  props: Partial<GameProps> = {},
) {
  const store = createGameStore(options);
  const screen = await render(<Game2048 store={store} {...props} />);
  return { store, screen, board: part('board', screen.container) };
}

/** Sends a key press, and returns whether the game took it. */
export function press(target: EventTarget, code: string, init: KeyboardEventInit = {}) {
  const options = { code, key: code, bubbles: true, cancelable: true, composed: true, ...init };
  return !target.dispatchEvent(new KeyboardEvent('keydown', options));
}

export function nextMove(store: GameStore): Direction {
  const { state } = gameOf(store);
  const legal = legalMoves(state);
  return legal[state.moveCount % legal.length];
}

export function play(store: GameStore, moves: number) {
  for (let move = 0; move < moves; move++) store.getState().move(nextMove(store));
}

/** The board as an eye would read it: each tile by where it is really drawn, ghosts included. */
function drawnBoard(board: HTMLElement) {
  const drawn = tiles(board).map(
    (tile) => [tile.getBoundingClientRect(), Number(tile.dataset.value)] as const,
  );
  return [...board.querySelectorAll('[role=row]')].map((row) =>
    [...row.children].map((cell) => {
      const { x, y, width } = cell.getBoundingClientRect();
      const here = drawn.filter(([box]) => Math.hypot(box.x - x, box.y - y, box.width - width) < 1);
      return here.length > 1 ? NaN : (here[0]?.[1] ?? 0);
    }),
  );
}

export async function expectSettled(board: HTMLElement, store: GameStore) {
  const expected = toBoard(gameOf(store).state);
  await expect.poll(() => drawnBoard(board)).toEqual(expected);
  await expect.poll(() => tiles(board).length).toBe(expected.flat().filter(Boolean).length);
}

export function addHostStyles(css: string) {
  const style = document.head.appendChild(document.createElement('style'));
  style.textContent = css;
  onTestFinished(() => style.remove());
}

export async function emulateMedia(media: Record<string, string>) {
  await commands.emulateMedia(media);
  onTestFinished(() =>
    commands.emulateMedia({ reducedMotion: null, forcedColors: null, colorScheme: null }),
  );
}

export const running = () => part('root').getAnimations({ subtree: true });
