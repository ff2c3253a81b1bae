import { reduce, toBoard, type Game } from '@2048/core';

function positionAt(game: Game, to: number): string {
  const { state } = reduce(game, { type: 'seek', to });
  return JSON.stringify([state.rules, state.score, state.random, toBoard(state)]);
}

/** Whether a game is an older one, as it was or played further. */
export function continues(game: Game, older: Game): boolean {
  return (
    String(game.seed) === String(older.seed) &&
    game.length >= older.length &&
    positionAt(game, older.length) === positionAt(older, older.length)
  );
}
