import { toRows } from '../rules/board.js';
import { deriveGame, type Game } from '../history/game.js';
import { MAX_MOVES, replay, stateAt } from '../history/history.js';
import { openingState } from '../rules/opening.js';
import { refuse, type Result } from '../result.js';
import type { GameState } from '../rules/state.js';
import { checksumOf, FORMAT, VERSION, type Save } from './format.js';
import { unpackMoves } from './moves.js';
import { toSave } from './serialize.js';

/** Whether a text says that it is one of our saves, even if it is cut off. */
export function claimsToBeSave(text: string): boolean {
  return typeof text === 'string' && text.includes(`"${FORMAT}"`);
}

/** Any value as a whole number within bounds. */
function count(value: number, max = 2 ** 48): number {
  return Math.max(0, Math.min(Math.floor(value) || 0, max));
}

function restoreStart({ seed, rules, start }: Save): GameState {
  if (!start) return openingState({ seed, rules });
  const { values, ids, score, moveCount, won, random, nextId } = start;
  const state = openingState({ seed, rules, score, board: toRows(values, rules.cols) });
  return {
    ...state,
    cells: state.cells.map((tile, cell) => tile && { ...tile, id: count(ids[cell] ?? 0) }),
    moveCount: count(moveCount),
    won: !!won,
    random: random | 0,
    nextId: count(nextId),
  };
}

/** Plays the saved moves again. A field that is out of range is bent into range, or throws. */
function restore(save: Save): Game {
  const start = restoreStart(save);
  const moves = unpackMoves(save.moves, count(save.length, MAX_MOVES));
  const history = replay(start, moves);
  return deriveGame({
    state: stateAt(history, start.moveCount + count(save.position, moves.length)),
    seed: save.seed,
    undos: count(save.undos),
    playingOn: !!save.playingOn,
    custom: !!save.custom,
    assisted: !!save.assisted,
    history,
  });
}

/** Opens what `serializeGame` wrote. A damaged, edited or newer save is refused, never misread. */
export function parseGame(text: string): Result {
  if (!claimsToBeSave(text)) return refuse('not-a-save', 'This is not a saved game.');
  try {
    const { checksum, ...save }: Save & { checksum: string } = JSON.parse(text.trim());
    const { version } = save;
    if (version > VERSION) {
      return refuse('newer-version', 'This save is from a newer version.', {
        version: count(version),
      });
    }
    if (checksum === checksumOf(save)) {
      // One test covers every field: the game must save back to exactly what was read.
      const game = restore(save);
      if (checksum === checksumOf(toSave(game))) return { ok: true, game };
    }
  } catch {
    // Whatever threw, the save was at fault.
  }
  return refuse('damaged', 'This save is damaged.');
}
