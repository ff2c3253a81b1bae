import { reduce, toBoard, type Game, type GameState } from '@2048/core';

/** A game that is left sooner than this was a false start. */
export const WORTH_KEEPING = 10;

export function largestTile({ cells }: GameState): number {
  return Math.max(...cells.map((tile) => tile?.value ?? 0));
}

/** Whether there is anything in a game to lose. */
export function isTouched({ length, custom }: Game): boolean {
  return length > 0 || custom;
}

/** A game at its last move, undone moves included. Its score there is the one that it is known by. */
export function atEnd(game: Game): Game {
  return reduce(game, { type: 'seek', to: game.length });
}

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
