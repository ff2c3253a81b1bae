import { deriveGame, type Game } from '../history/game.js';
import { MAX_TURNS, replay, stateAt } from '../history/history.js';
import { toRows } from '../rules/board.js';
import { openingState } from '../rules/opening.js';
import { MAX_USES } from '../rules/power-ups.js';
import { isOutOfMoves } from '../rules/rules.js';
import type { GameState } from '../rules/state.js';
import { givenTileOf } from '../rules/turn.js';
import { readTurns, type SaveV2 } from './v2.js';

/** Forces any value into a whole number from 0 to `max`. */
export function toCount(value = 0, max: number = 2 ** 48): number {
  return Math.max(0, Math.min(Math.floor(value) || 0, max));
}

function restoreStart({ seed, rules, start }: SaveV2): GameState {
  if (!start) return openingState({ seed, rules });
  const { values, ids, score, moveCount, won, random, nextId, powerUps } = start;
  const state = openingState({ seed, rules, score, board: toRows(values, rules.cols) });
  return {
    ...state,
    cells: state.cells.map((tile, cell) => tile && { ...tile, id: toCount(ids[cell]) }),
    // Past 2^53 sums are rounded, so a total that grew move by move differs from a fresh one.
    score: Number.isSafeInteger(state.score) ? state.score : score,
    moveCount: toCount(moveCount),
    won: !!won,
    over: state.over || isOutOfMoves(state.rules, moveCount),
    random: random | 0,
    nextId: toCount(nextId),
    ...(state.powerUps && {
      powerUps: {
        swap: toCount(powerUps?.swap, MAX_USES),
        remove: toCount(powerUps?.remove, MAX_USES),
      },
    }),
  };
}

/**
 * Plays the saved turns again. A field that is out of range throws, or is forced into range: the game
 * then no longer saves back to the same fields, which is how `parseGame` knows that it is damaged.
 */
export function restore(save: SaveV2): Game {
  const start = restoreStart(save);
  const turns = readTurns(save, toCount(save.length, MAX_TURNS));
  const history = replay(start, turns);
  const position = toCount(save.position, turns.length);
  const { maxUndos } = start.rules;
  const limited = maxUndos !== undefined && !save.ended;
  return deriveGame({
    state: stateAt(history, start.moveCount + position),
    seed: save.seed,
    undos: toCount(save.undos, maxUndos),
    undosOwed: limited ? toCount(save.undosOwed, turns.length - position) : 0,
    playingOn: !!save.playingOn,
    custom: !!save.custom || turns.some(givenTileOf),
    assisted: !!save.assisted,
    ended: !!save.ended,
    history,
  });
}
