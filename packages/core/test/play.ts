import { createGame, legalMoves, reduce } from '@2048/core';
import type { Action, Board, Direction, Game, GameOptions } from '@2048/core';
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

export const act = (game: Game, ...actions: Action[]): Game => actions.reduce(reduce, game);

const anyCell = fc.integer({ min: -1, max: 9 });
const anyMove = fc.record({ type: fc.constant('move'), direction: anyDirection });
const anySpawn = fc.record({ cell: anyCell, value: fc.constantFrom(2, 4) });

/** Mostly moves. A seek's `to` is to be taken modulo the number of positions. */
const anyAction: fc.Arbitrary<Action> = fc.oneof(
  { weight: 30, arbitrary: anyMove },
  { weight: 6, arbitrary: fc.tuple(anyMove, anySpawn).map(([to, spawn]) => ({ ...to, spawn })) },
  { weight: 8, arbitrary: fc.tuple(anyCell, anyCell).map((cells) => ({ type: 'swap', cells })) },
  { weight: 4, arbitrary: anyCell.map((cell) => ({ type: 'remove', cell })) },
  { weight: 3, arbitrary: fc.nat().map((to) => ({ type: 'seek', to })) },
  {
    weight: 12,
    arbitrary: fc.constantFrom('undo', 'redo', 'keepPlaying').map((type) => ({ type })),
  },
);

// Near to earning power-ups, to winning and to being stuck.
const RICH = board('128 128 256 / 256 128 128 / 2 0 4');

/** Every action of a game under any rules, with the game before and after it. */
export const anyPlay: fc.Arbitrary<{ before: Game; action: Action; after: Game }[]> = fc
  .tuple(
    fc.record({
      seed: fc.integer(),
      board: fc.constantFrom(undefined, RICH),
      rules: fc.record({
        rows: fc.constantFrom(2, 3),
        cols: fc.constantFrom(2, 3, 4),
        scoring: fc.constantFrom('merges', 'total'),
        maxMoves: fc.constantFrom(undefined, undefined, 1, 6, 20),
        maxUndos: fc.constantFrom(undefined, 0, 2, 9),
        powerUps: fc.constantFrom(true, true, false),
      }),
    }),
    fc.array(anyAction, { minLength: 1, maxLength: 60, size: 'max' }),
    fc.nat(120),
  )
  .map(([options, actions, endAt]) => {
    let after = createGame(options);
    return actions.map((asked, index) => {
      const before = after;
      let action = asked.type === 'seek' ? { ...asked, to: asked.to % (before.length + 1) } : asked;
      if (index === endAt) action = { type: 'end' };
      after = reduce(before, action);
      return { before, action, after };
    });
  });
