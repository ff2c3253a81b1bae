import { createGame, reduce, toBoard, type Game, type Rules, type Seed } from '@2048/core';

/** A new game that the host has chosen. Given rules hold from then on. */
export interface Deal {
  readonly seed: Seed;
  readonly rules?: Partial<Rules>;
  /** The game's deadline, in milliseconds since 1970. A `Timer` counts down to it. */
  readonly endsAt?: number;
}

export type HostDeal = (options: { signal: AbortSignal }) => Deal | Promise<Deal>;

/** What New game deals: a random game, the same one again, its board with fresh tiles, or the host's deal. */
export type NewGame = 'random' | 'same-tiles' | 'same-board' | HostDeal;

let drawn = 0;

/** A random text, for a seed or an id. */
export function randomSeed(): string {
  if (typeof window !== 'undefined') return Math.random().toString(36).slice(2);
  // Next refuses to prerender a page that calls `Math.random`.
  return `${performance.timeOrigin + performance.now()}:${drawn++}`;
}

export function checkNewGame(newGame: NewGame = 'random'): NewGame {
  if (typeof newGame === 'function' || ['random', 'same-tiles', 'same-board'].includes(newGame))
    return newGame;
  throw new RangeError(
    `newGame must be "random", "same-tiles", "same-board" or a function, not "${newGame}"`,
  );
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
