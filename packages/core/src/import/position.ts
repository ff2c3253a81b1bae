// Turns a table into a game, or into a refusal with a draft.
import { createGame, deriveGame, type Game } from '../history/game.js';
import type { Draft } from '../result.js';
import { MAX_SIDE, MIN_SIDE, type Board, type Size } from '../rules/board.js';
import type { GameOptions } from '../rules/opening.js';
import type { Position, Table } from './reading.js';
import { excerpt, Refused } from './refusals.js';
import { isList, toTable, usualLength } from './table.js';
import { isNumber, valueOf, wholeNumber } from './text/cell.js';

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

/** The score that a save holds. */
export function readScore(text: string): number {
  if (wholeNumber(text) >= 0) return wholeNumber(text);
  throw new Refused('bad-score', { value: excerpt(text) });
}

/** A list as the rows of a square, if it makes one. */
export function squared(table: Table): Table {
  const cells = table.flat();
  const isSquare = cells.length > 1 && Number.isInteger(Math.sqrt(cells.length));
  return isList(table) && isSquare ? toTable(cells) : table;
}

/** Whether all cells could be exponents. A single one that is no tile is a typo, unless it is a 1. */
function looksLikeExponents(cells: readonly string[]): boolean {
  const strays = cells.filter((cell) => valueOf(cell) === null);
  const isExponent = (cell: string): boolean =>
    isNumber(cell) && Number.isInteger(+cell) && +cell >= 1 && +cell <= MAX_EXPONENT;
  return (
    cells.every((cell) => valueOf(cell) === 0 || isExponent(cell)) &&
    (strays.length > 1 || Number(strays[0]) === 1)
  );
}

/** The first thing that is wrong with a table, and where. */
function faultIn(table: Table): Refused | undefined {
  if (isList(table)) return new Refused('not-square', { count: table.flat().length });
  const cols = usualLength(table);
  const ragged = table.findIndex(({ length }) => length !== cols);
  const count = table[ragged]?.length;
  if (count !== undefined) return new Refused('ragged', { row: ragged + 1, count, expected: cols });
  const size = { rows: table.length, cols };
  if (!isInRange(size)) return new Refused('bad-size', size);
  const cells = table.flat();
  const at = cells.findIndex((cell) => valueOf(cell) === null);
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
function draftOf({ table: given, score }: Position): Draft | undefined {
  const side = Math.round(Math.sqrt(given.flat().length));
  const table = isList(given) ? toTable(given.flat()).slice(0, side) : given;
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
  const { cause, ...details } = doubt;
  // Under `total` scoring the board gives the score, so a doubt about that is none.
  if (cause === 'unclear-score' && (fault || rules?.scoring === 'total')) return fault;
  // A single faulty cell is a closer cause than its line.
  const isOneCell = table.flat().filter((cell) => valueOf(cell) === null).length === 1;
  return fault?.refusal.code === 'bad-tile' && isOneCell ? fault : new Refused(cause, details);
}

export function openPosition(given: Position, options: ImportOptions): Game {
  const position = { ...given, table: squared(given.table) };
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
