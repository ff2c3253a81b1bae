import { toRows, type Board } from './board.js';
import type { Direction } from './direction.js';
import type { Rules } from './rules.js';

/** A tile keeps its id while it slides. A merge makes a new tile, with a new id. */
export interface Tile {
  readonly id: number;
  readonly value: number;
}

/** The board row by row: cell `row * cols + col` holds a tile, or null. */
export type Cells = readonly (Tile | null)[];

/** A tile that changed cells, whether or not it then merged. */
export interface Slide {
  readonly id: number;
  readonly from: number;
  readonly to: number;
}

/** A tile, and the cell where it appeared. */
export interface Spawn {
  readonly tile: Tile;
  readonly cell: number;
}

/** A tile that was made from two others, and the cell where they met. */
export interface Merge extends Spawn {
  readonly sources: readonly [Tile, Tile];
}

/** All that one move did, so that a view never has to guess. */
export interface Move {
  readonly direction: Direction;
  readonly slides: readonly Slide[];
  readonly merges: readonly Merge[];
  readonly spawn: Spawn;
  /** What the move added to the score. */
  readonly points: number;
}

/** How many uses of each power-up the player has left. */
export interface PowerUpUses {
  readonly swap: number;
  readonly remove: number;
}

/** One position of a game, with all that is needed to play on from it. */
export interface GameState {
  readonly rules: Rules;
  readonly cells: Cells;
  readonly score: number;
  /** The turns so far: moves, swaps and removals. */
  readonly moveCount: number;
  /** The target has been reached. One move can both win and end a game. */
  readonly won: boolean;
  /** No move is legal: the board is stuck, `maxMoves` is reached, or the game was ended here. */
  readonly over: boolean;
  /** The move that led here, or null at the start and after a swap or a removal. */
  readonly lastMove: Move | null;
  /** The random generator's state. It lives here so that undo never re-rolls a tile. */
  readonly random: number;
  /** The id of the next tile to appear. */
  readonly nextId: number;
  /** Present only under the `powerUps` rule. */
  readonly powerUps?: PowerUpUses;
}

/** Gives each tile of a board an id below its number of cells. */
export function toCells(board: Board): (Tile | null)[] {
  return board.flat().map((value, id) => (value ? { id, value } : null));
}

export function toValues(cells: Cells): number[] {
  return cells.map((tile) => tile?.value ?? 0);
}

export function totalOf(cells: Cells): number {
  return toValues(cells).reduce((sum, value) => sum + value);
}

/** The value of the largest tile on the board. */
export function largestTile({ cells }: GameState): number {
  return Math.max(...toValues(cells));
}

/** The face values of a state, in rows from the top. */
export function toBoard(state: GameState): Board {
  return toRows(toValues(state.cells), state.rules.cols);
}
