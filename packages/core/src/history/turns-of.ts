import type { GameState } from '../rules/state.js';
import { playTurn, type Turn } from '../rules/turn.js';
import type { Game } from './game.js';
import { keptTurns, stateAt } from './history.js';

/** Walks a game's history once, from position 0 to `length`, so undone turns are included. */
export function* turnsOf({
  history,
}: Game): Iterable<{ before: GameState; turn: Turn; after: GameState }> {
  let before = stateAt(history, history.first);
  for (const turn of keptTurns(history)) {
    const after = playTurn(before, turn);
    yield {
      before,
      turn: typeof turn === 'string' ? { type: 'move', direction: turn } : turn,
      after,
    };
    before = after;
  }
}
