import { toRows } from '../board.js';
import { deriveGame, type Game } from '../game.js';
import { MAX_MOVES, replay, stateAt } from '../history.js';
import { openingState } from '../opening.js';
import { ensureInteger } from '../range.js';
import { refuse, type Result } from '../result.js';
import type { GameState } from '../state.js';
import { checksumOf, FORMAT, VERSION, type Save } from './format.js';
import { unpackMoves } from './moves.js';

/** Whether a text says that it is one of our saves, even if it is cut off. */
export function claimsToBeSave(text: string): boolean {
  return typeof text === 'string' && text.includes(`"${FORMAT}"`);
}

function ensure(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Error(fault);
}

function restoreStart({ seed, rules, start, custom }: Save): GameState {
  if (!start) return openingState({ seed, rules });

  const { values, ids, score, moveCount, won, random, nextId } = start;
  const state = openingState({ seed, rules, score, board: toRows(values, rules.cols) });
  const cells = state.cells.map((tile, cell) => tile && { ...tile, id: ids[cell] ?? -1 });
  const tiles = cells.filter((tile) => tile !== null);
  ensureInteger('moveCount', moveCount, custom ? 0 : 1, 2 ** 48);
  ensureInteger('random', random, -(2 ** 31), 2 ** 31);
  ensureInteger('nextId', nextId, 0, 2 ** 48);
  for (const { id } of tiles) ensureInteger('id', id, 0, nextId - 1);
  ensure(new Set(tiles.map(({ id }) => id)).size === tiles.length, 'two tiles share an id');
  return { ...state, cells, moveCount, won: Boolean(won), random, nextId };
}

/** Plays the saved moves again. Throws at the first thing that does not hold. */
function restore(save: Save): Game {
  const { seed, length, position, undos, playingOn, custom, assisted } = save;
  ensureInteger('length', length, 0, MAX_MOVES);
  ensureInteger('position', position, 0, length);
  ensureInteger('undos', undos, 0);
  ensure(
    [playingOn, custom, assisted].every((flag) => typeof flag === 'boolean'),
    'a flag is not true or false',
  );

  const start = restoreStart(save);
  const moves = unpackMoves(save.moves, length);
  const history = moves && replay(start, moves);
  ensure(history, 'its moves cannot be played');
  const state = stateAt(history, start.moveCount + position);
  ensure(state.score === save.score, 'its moves do not give its score');
  return deriveGame({ state, seed, undos, playingOn, custom, assisted, history });
}

/** Opens what `serializeGame` wrote. A damaged, edited or newer save is refused, never misread. */
export function parseGame(text: string): Result {
  if (!claimsToBeSave(text)) return refuse('not-a-save', 'This is not a saved 2048 game.');
  try {
    // The type is a claim until the checksum and the replay have borne it out.
    const { checksum, ...save }: Save & { checksum: string } = JSON.parse(text.trim());
    const { version } = save;
    if (Number.isInteger(version) && version > VERSION) {
      const message = `This save is from a newer version of the game (format ${version}).`;
      return refuse('newer-version', message, { version });
    }
    ensure(save.format === FORMAT && version === VERSION, 'its format is unknown');
    ensure(checksum === checksumOf(save), 'its checksum does not match');
    return { ok: true, game: restore(save) };
  } catch (error) {
    const fault =
      error instanceof Error && !(error instanceof SyntaxError || error instanceof TypeError);
    return refuse(
      'damaged',
      `This save is damaged: ${fault ? error.message : 'it is incomplete'}.`,
    );
  }
}
