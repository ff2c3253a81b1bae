import type { GameOptions } from '../rules/opening.js';
import type { GameState } from '../rules/state.js';
import { compact, givenTileOf, playTurn, type Turn } from '../rules/turn.js';
import { createGame, deriveGame, type Game } from './game.js';
import { replay } from './history.js';

type Built =
  | { readonly ok: true; readonly game: Game }
  /** `turn` is the index of the first turn that cannot be played, and `before` its position. */
  | { readonly ok: false; readonly turn: number; readonly before: GameState };

/** The game after a list of turns, as `reduce` would give it if it played on through a win. */
export function buildGame(options: GameOptions, turns: readonly Turn[]): Built {
  const opening = createGame(options);
  const compacted = turns.map(compact);
  let { state } = opening;
  for (const [index, turn] of compacted.entries()) {
    const after = playTurn(state, turn);
    if (after === state) return { ok: false, turn: index, before: state };
    state = after;
  }
  const game = deriveGame({
    ...opening,
    state,
    playingOn: state.won,
    custom: opening.custom || compacted.some(givenTileOf),
    history: replay(opening.state, compacted),
  });
  return { ok: true, game };
}
