import { createGame, reduce, toBoard, type Game } from '@2048/core';
import type { NewGame } from './state.js';

export function randomSeed(): string {
  // Next refuses to prerender a page that calls `Math.random`.
  if (typeof window === 'undefined') return `${performance.timeOrigin}:${performance.now()}`;
  return Math.random().toString(36).slice(2);
}

export function checkNewGame(newGame: NewGame = 'random'): NewGame {
  if (['random', 'same-tiles', 'same-board'].includes(newGame)) return newGame;
  throw new RangeError(`newGame must be "random", "same-tiles" or "same-board", not "${newGame}"`);
}

/** A game's start again, with the same tiles to come or with fresh ones. */
export function dealAgain(game: Game, newGame: 'same-tiles' | 'same-board'): Game {
  const start = reduce(game, { type: 'seek', to: 0 }).state;
  const { seed, custom } = game;
  const { rules, score } = start;
  const onItsBoard = { rules, score, board: toBoard(start) };
  if (newGame === 'same-board') return createGame({ ...onItsBoard, seed: randomSeed() });
  if (!custom) return createGame({ seed, rules });

  // A game is custom by its board or only by its score. In the second case the seed dealt its
  // opening tiles, which shows in the generator's state.
  const dealt = createGame({ seed, rules, score });
  return dealt.state.random === start.random ? dealt : createGame({ ...onItsBoard, seed });
}
