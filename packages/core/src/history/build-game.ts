import type { GameOptions } from '../rules/opening.js';
import type { GameState } from '../rules/state.js';
import type { Turn } from '../rules/turn.js';
import { createGame, type Game } from './game.js';
import { reduce } from './reduce.js';

type Built =
  | { readonly ok: true; readonly game: Game }
  /** `turn` is the index of the first turn that cannot be played, and `before` its position. */
  | { readonly ok: false; readonly turn: number; readonly before: GameState };

/** Plays a list of turns, on through any win. A long list can be given in several parts. */
export function extendGame(start: Game, turns: readonly Turn[]): Built {
  let game = reduce(start, { type: 'keepPlaying' });
  for (const [index, turn] of turns.entries()) {
    const next = reduce(game, turn);
    if (next === game) return { ok: false, turn: index, before: game.state };
    game = reduce(next, { type: 'keepPlaying' });
  }
  return { ok: true, game };
}

export function buildGame(options: GameOptions, turns: readonly Turn[]): Built {
  return extendGame(createGame(options), turns);
}
