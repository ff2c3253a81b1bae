import type { Game } from '../history/game.js';
import { movesOf, stateAt } from '../history/history.js';
import { toValues } from '../rules/state.js';
import { checksumOf, FORMAT, VERSION, type Save, type Start } from './format.js';
import { packMoves } from './moves.js';

function startOf({ custom, history }: Game): Start | null {
  if (!custom && history.first === 0) return null;
  const { cells, score, moveCount, won, random, nextId } = stateAt(history, history.first);
  const ids = cells.map((tile) => tile?.id ?? 0);
  return { values: toValues(cells), ids, score, moveCount, won, random, nextId };
}

export function toSave(game: Game): Save {
  const { state, seed, length, position, undos, playingOn, custom, assisted } = game;
  return {
    format: FORMAT,
    version: VERSION,
    rules: state.rules,
    seed,
    start: startOf(game),
    length,
    position,
    score: state.score,
    undos,
    playingOn,
    custom,
    assisted,
    moves: packMoves(movesOf(game.history)),
  };
}

/** The whole game as one line of JSON, which `parseGame` reads in this and every later release. */
export function serializeGame(game: Game): string {
  const save = toSave(game);
  return JSON.stringify({ ...save, checksum: checksumOf(save) });
}
