import { createGameStore, parseGame, serializeGame } from '@2048/react';
import { gameOf, play } from './page.js';

export const KEY = 'game';
export const BEST = 'game:best:v1:4x4-0.1-merges';

export const savedGame = () => parseGame(localStorage.getItem(KEY)).game;
export const hidePage = () => window.dispatchEvent(new PageTransitionEvent('pagehide'));
export const notice = () => document.querySelector('[role=status]').textContent;

export function gameAfter(moves: number, seed = 1) {
  const store = createGameStore({ seed });
  play(store, moves);
  return gameOf(store);
}

export function storeGame(moves: number) {
  const game = gameAfter(moves);
  localStorage.setItem(KEY, serializeGame(game));
  return game;
}
