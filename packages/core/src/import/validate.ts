import { createGame, type Game } from '../history/game.js';
import { reduce } from '../history/reduce.js';
import type { ImportNotice, Result } from '../result.js';
import { toRows, type Board, type Size } from '../rules/board.js';
import { slide } from '../rules/slide.js';
import type { GivenTile } from '../rules/spawn.js';
import { toBoard } from '../rules/state.js';
import { boardOf, ensureSize, openPosition, type ImportOptions } from './position.js';
import type { Ending, Placement, Reading, Replay, Work } from './reading.js';
import { damagedAt, Refused } from './refusals.js';

const MOVES_BETWEEN_PAUSES = 1000;

const FINAL_BOARD: ImportNotice = {
  code: 'final-board',
  message: 'The moves of this game cannot be replayed under these rules. This is its final board.',
};

function totalOf(board: Board): number {
  return board.flat().reduce((sum, value) => sum + value);
}

/** The tile that a replay places, or null if it is off the board or neither a 2 nor a 4. */
function spawnOf({ row, col, value }: Placement, { rows, cols }: Size): GivenTile | null {
  const isOnBoard = row >= 0 && row < rows && col >= 0 && col < cols;
  return isOnBoard && (value === 2 || value === 4) ? { cell: row * cols + col, value } : null;
}

function openingOf({ start, opening }: Replay, { seed, rules }: ImportOptions): Game {
  const given = 'table' in start ? start : undefined;
  const size = 'table' in start ? { rows: start.table.length, cols: start.table.length } : start;
  ensureSize(size);
  const values = given ? boardOf(given.table).flat() : Array<number>(size.rows * size.cols).fill(0);
  for (const placement of opening) {
    const spawn = spawnOf(placement, size);
    if (!spawn || values[spawn.cell]) throw damagedAt(0);
    values[spawn.cell] = spawn.value;
  }
  if (!values.some(Boolean)) throw damagedAt(0);
  // A limit on moves would end a sound replay part of the way through.
  const unlimited = { ...rules, maxMoves: undefined };
  return createGame({
    seed,
    rules: unlimited,
    score: given?.score,
    board: toRows(values, size.cols),
  });
}

/** The game after all the moves, or the replay's own ending where our rules do not lead to it. */
function* play(replay: Replay, options: ImportOptions): Work<Game | Ending> {
  const { moves, sureMoves = Infinity, ending } = replay;
  if (ending?.isForeign) return ending;
  let game = openingOf(replay, options);
  let played = 0;
  for (const move of moves) {
    const { direction } = move;
    const spawn = spawnOf(move, game.state.rules);
    const next = spawn ? reduce(game, { type: 'move', direction, spawn }) : game;
    if (next === game) {
      if (played >= sureMoves) break;
      if (ending && !slide(toBoard(game.state), direction).moved) return ending;
      throw damagedAt(played + 1);
    }
    game = reduce(next, { type: 'keepPlaying' });
    if (++played % MOVES_BETWEEN_PAUSES === 0) yield;
  }
  if (!ending) return game;
  const [reached, final] = [toBoard(game.state), boardOf(ending.table)];
  if (String(reached) === String(final)) return game;
  const isCutOff = !ending.isWhole && totalOf(reached) < totalOf(final);
  if (isCutOff) throw new Refused('cut-off-move', { move: played + 1 });
  return ending;
}

/** Turns what any reader found into a game, or refuses it. */
export function* validate(reading: Reading, options: ImportOptions): Work<Result> {
  if ('ok' in reading) return reading;
  if ('table' in reading) return { ok: true, game: openPosition(reading, options) };
  const reached = yield* play(reading, options);
  if ('state' in reached) return { ok: true, game: reached };
  return { ok: true, game: openPosition(reached, options), notice: FINAL_BOARD };
}
