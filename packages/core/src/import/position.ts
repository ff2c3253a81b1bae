// Turns a table into a game, or into a refusal with a draft.
import { createGame, deriveGame, type Game } from '../history/game.js';
import type { Draft } from '../result.js';
import { MAX_SIDE, MIN_SIDE, type Board, type Size } from '../rules/board.js';
import type { GameOptions } from '../rules/opening.js';
import type { Position, Table } from './reading.js';
import { excerpt, Refused } from './refusals.js';
import { usualLength } from './table.js';
import { isNumber, isValid, valueOf } from './text/cell.js';

/** How play goes on from a board or a replay. One of our own saves brings its own seed and rules. */
export type ImportOptions = Pick<GameOptions, 'seed' | 'rules'>;

/** The largest exponent that play on the usual board can reach. */
const MAX_EXPONENT = 17;

function isInRange({ rows, cols }: Size): boolean {
  return Math.min(rows, cols) >= MIN_SIDE && Math.max(rows, cols) <= MAX_SIDE;
}

export function ensureSize({ rows, cols }: Size): void {
  if (!isInRange({ rows, cols })) throw new Refused('bad-size', { rows, cols });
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

/** The first thing that is wrong with a table, and where. */
function faultIn(table: Table): Refused | undefined {
  const cols = usualLength(table);
  const ragged = table.findIndex(({ length }) => length !== cols);
  const count = table[ragged]?.length;
  if (count !== undefined) return new Refused('ragged', { row: ragged + 1, count, expected: cols });
  const size = { rows: table.length, cols };
  if (!isInRange(size)) return new Refused('bad-size', size);
  const cells = table.flat();
  const at = cells.findIndex((cell) => !isValid(cell));
  const cell = cells[at];
  if (cell === undefined) return undefined;
  const place = { row: Math.floor(at / cols) + 1, col: (at % cols) + 1 };
  const code = looksLikeExponents(cells) ? 'exponents' : 'bad-tile';
  return new Refused(code, { value: excerpt(cell), ...place });
}

/** The board that a table holds. Refuses it if anything is wrong. */
export function boardOf(table: Table): Board {
  const fault = faultIn(table);
  if (fault) throw fault;
  return table.map((cells) => cells.map((cell) => valueOf(cell) ?? 0));
}

/** The best reading of any table: a cell that is missing, or is no tile, is left empty. */
function draftOf({ table, score }: Position): Draft | undefined {
  const cols = usualLength(table);
  if (!isInRange({ rows: table.length, cols })) return undefined;
  const areExponents = looksLikeExponents(table.flat());
  const tileOf = (cell = ''): number =>
    areExponents && Number(cell) > 0 ? 2 ** Number(cell) : (valueOf(cell) ?? 0);
  const board = table.map((cells) => Array.from({ length: cols }, (_, col) => tileOf(cells[col])));
  if (!board.flat().some(Boolean)) return undefined;
  return score === undefined ? { board } : { board, score };
}

function refusalOf({ table, doubt }: Position, { rules }: ImportOptions): Refused | undefined {
  const fault = faultIn(table);
  if (!doubt) return fault;
  const refusal = new Refused(doubt.cause, doubt.details);
  // Under `total` scoring the board gives the score, so a doubt about that is none.
  if (doubt.cause === 'unclear-score')
    return fault ?? (rules?.scoring === 'total' ? undefined : refusal);
  // A single faulty cell is a closer cause than its line.
  const isOneCell = table.flat().filter((cell) => !isValid(cell)).length === 1;
  return fault?.refusal.code === 'bad-tile' && isOneCell && doubt.cause === 'unclear-line'
    ? fault
    : refusal;
}

export function openPosition(position: Position, options: ImportOptions): Game {
  const refusal = refusalOf(position, options);
  if (refusal) throw refusal.withDraft(draftOf(position));
  const board = boardOf(position.table);
  if (!board.flat().some(Boolean)) throw new Refused('no-tiles');
  const game = createGame({
    seed: options.seed,
    rules: options.rules,
    score: position.score,
    board,
  });
  return position.paused ? deriveGame({ ...game, playingOn: false }) : game;
}
