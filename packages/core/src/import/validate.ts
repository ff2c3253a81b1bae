import { createGame, deriveGame, type Game } from '../history/game.js';
import { reduce } from '../history/reduce.js';
import type { ImportNotice, Result } from '../result.js';
import { MAX_SIDE, MIN_SIDE, toRows, type Board, type Size } from '../rules/board.js';
import type { GameOptions } from '../rules/opening.js';
import { slide } from '../rules/slide.js';
import type { GivenTile } from '../rules/spawn.js';
import { toBoard } from '../rules/state.js';
import type { Ending, Placement, Position, Reading, Replay, Table, Work } from './reading.js';
import { damagedAt, excerpt, Refused } from './refusals.js';
import { usualLength } from './table.js';
import { isNumber, isValid, valueOf } from './text/cell.js';

/** How play goes on from a board or a replay. One of our own saves brings its own seed and rules. */
export type ImportOptions = Pick<GameOptions, 'seed' | 'rules'>;

/** The largest exponent that play on the usual board can reach. */
const MAX_EXPONENT = 17;
const MOVES_BETWEEN_PAUSES = 1000;

const FINAL_BOARD: ImportNotice = {
  code: 'final-board',
  message: 'The moves of this game cannot be replayed under these rules. This is its final board.',
};

function ensureSize({ rows, cols }: Size): void {
  if (Math.min(rows, cols) < MIN_SIDE || Math.max(rows, cols) > MAX_SIDE) {
    throw new Refused('bad-size', { rows, cols });
  }
}

/** Whether all cells could be exponents. A single one that is no tile is a typo, unless it is a 1. */
function looksLikeExponents(cells: readonly string[]): boolean {
  const strays = cells.filter((cell) => !isValid(cell));
  const isExponent = (cell: string): boolean =>
    isNumber(cell) && Number.isInteger(+cell) && +cell >= 1 && +cell <= MAX_EXPONENT;
  return (
    cells.every((cell) => valueOf(cell) === 0 || isExponent(cell)) &&
    (strays.length > 1 || Number(strays[0]) === 1)
  );
}

/** The board that a table holds. Refuses at the first thing that is wrong, and says where. */
function boardOf(table: Table): Board {
  const cols = usualLength(table);
  for (const [index, { length }] of table.entries()) {
    if (length === cols) continue;
    throw new Refused('ragged', { row: index + 1, count: length, expected: cols });
  }
  ensureSize({ rows: table.length, cols });
  return table.map((cells, row) =>
    cells.map((cell, col) => {
      const value = valueOf(cell);
      if (value !== null) return value;
      const code = looksLikeExponents(table.flat()) ? 'exponents' : 'bad-tile';
      throw new Refused(code, { value: excerpt(cell), row: row + 1, col: col + 1 });
    }),
  );
}

function totalOf(board: Board): number {
  return board.flat().reduce((sum, value) => sum + value);
}

function openPosition({ table, score, paused }: Position, { seed, rules }: ImportOptions): Game {
  const board = boardOf(table);
  if (totalOf(board) === 0) throw new Refused('no-tiles');
  const game = createGame({ seed, rules, score, board });
  return paused ? deriveGame({ ...game, playingOn: false }) : game;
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
