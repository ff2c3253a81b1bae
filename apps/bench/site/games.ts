import { createGame, reduce, type Direction, type Game } from '@2048/core';

const rules = { rows: 10, cols: 10, target: 2 ** 30 };

/** A 10×10 board of large tiles that seldom merge, in the cells that `isFilled` picks. */
function crowded(isFilled: (row: number, col: number) => boolean): Game {
  const board = Array.from({ length: rules.rows }, (_, row) =>
    Array.from({ length: rules.cols }, (_, col) =>
      isFilled(row, col) ? 2 ** (1 + ((row * 5 + col * 3) % 19)) : 0,
    ),
  );
  return createGame({ seed: 1, rules, board });
}

function playedIn(start: Game, directions: readonly Direction[]): Game {
  let game = start;
  for (let press = 0; press < 10_000 && game.state.moveCount < 1500; press++)
    game = reduce(game, { type: 'move', direction: directions[press % 4] ?? 'up' });
  if (game.state.moveCount < 1500) throw new Error('The game stuck before move 1,500');
  return game;
}

export const CIRCLE: readonly Direction[] = ['left', 'down', 'right', 'up'];
/** As a player keeps large tiles along one edge. */
export const NEVER_UP: readonly Direction[] = ['left', 'down', 'right', 'down'];

/** Where each game under measurement begins, by the name in its address. */
export const GAMES: Partial<Record<string, () => Game>> = {
  large: () => playedIn(createGame({ seed: 1, rules }), CIRCLE),
  crowded: () =>
    playedIn(
      crowded((row, col) => row * 10 + col >= 45),
      NEVER_UP,
    ),
  scattered: () => crowded((row, col) => (row * 7 + col * 3) % 10 < 7),
};
