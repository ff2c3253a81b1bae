import { parseGame, reduce, type Direction, type Game } from '@2048/core';
import { practiceFrom } from '../../games/practice.js';
import type { KeptTurningPoint } from '../../games/review/summary.js';

/** A move from the position on show, and what followed it. It is watched without leaving that position. */
export interface Line {
  readonly direction: Direction;
  /** The game as it was played, an example of the coach's, or just the one move. */
  readonly kind: 'played' | 'example' | 'move';
  /** At the position on show, from `first` to `last`. */
  readonly game: Game;
  readonly first: number;
  readonly last: number;
}

function lineOf(direction: Direction, kind: Line['kind'], game: Game): Line {
  const start = reduce(game, { type: 'seek', to: 0 });
  return { direction, kind, game: start, first: 0, last: game.length };
}

/** The move that was made from a game's position. There is none at the end, nor for a power-up. */
export function moveMadeFrom(game: Game): Direction | undefined {
  if (game.position === game.length) return undefined;
  return reduce(game, { type: 'seek', to: game.position + 1 }).state.lastMove?.direction;
}

/** What follows a legal move, for at most `horizon` moves. */
export function lineAfter(
  game: Game,
  direction: Direction,
  { point, horizon }: { point?: KeptTurningPoint; horizon: number },
): Line {
  if (direction === moveMadeFrom(game)) {
    const first = game.position;
    return { direction, kind: 'played', game, first, last: Math.min(first + horizon, game.length) };
  }
  const example = direction === point?.best && parseGame(point.example);
  if (example && example.ok) return lineOf(direction, 'example', example.game);
  const copy = reduce(practiceFrom(game.state), { type: 'keepPlaying' });
  return lineOf(direction, 'move', reduce(copy, { type: 'move', direction }));
}
