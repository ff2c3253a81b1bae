import { createGame, legalMoves, reduce } from '@2048/core';
import type { Board, Direction, Game, GameOptions } from '@2048/core';
import fc from 'fast-check';

fc.configureGlobal({ seed: 2048 });

export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** A board from `'2 0 / 0 4'`. */
export function board(text: string): Board {
  return text.split('/').map((row) => row.trim().split(/\s+/).map(Number));
}

export function gameOn(text: string, options: Partial<GameOptions> = {}): Game {
  return createGame({ seed: 1, board: board(text), ...options });
}

export function move(game: Game, ...directions: Direction[]): Game {
  return directions.reduce(
    (played, direction) => reduce(played, { type: 'move', direction }),
    game,
  );
}

/** Circles through the directions, playing on after a win, for that many moves or to the end. */
export function playOn(start: Game, moves: number): Game {
  const goal = start.state.moveCount + moves;
  let game = start;
  while (game.state.moveCount < goal && !game.state.over) {
    game = reduce(game, { type: 'keepPlaying' });
    const next = move(game, DIRECTIONS[game.state.moveCount % 4] ?? 'up');
    const [legal] = next === game ? legalMoves(game.state) : [];
    if (next === game && !legal) throw new Error('The game is not over, but no move is legal');
    game = legal ? move(game, legal) : next;
  }
  return game;
}

export const anyDirection = fc.constantFrom(...DIRECTIONS);
const anySide = fc.integer({ min: 2, max: 10 });
const anyValue = fc.constantFrom(0, 0, 2, 2, 4, 8, 16, 131072, 2 ** 40);

export const anyBoard: fc.Arbitrary<Board> = fc
  .tuple(anySide, anySide)
  .chain(([rows, cols]) =>
    fc.array(fc.array(anyValue, { minLength: cols, maxLength: cols }), {
      minLength: rows,
      maxLength: rows,
    }),
  )
  .filter((rows) => rows.flat().some(Boolean));

export const anyOptions: fc.Arbitrary<GameOptions> = fc.record({
  seed: fc.oneof(fc.string({ unit: 'binary' }), fc.integer()),
  rules: fc.record({
    rows: anySide,
    cols: anySide,
    fourChance: fc.constantFrom(0, 0.1, 0.25, 1),
    scoring: fc.constantFrom('merges', 'total'),
  }),
  board: fc.option(anyBoard, { nil: undefined, freq: 2 }),
});

export const anyGame: fc.Arbitrary<Game> = fc
  .tuple(anyOptions, fc.integer({ min: 0, max: 300 }))
  .map(([options, moves]) => playOn(createGame(options), moves));
