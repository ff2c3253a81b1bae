import { outOfRange } from '../range.js';
import type { Direction } from './direction.js';
import { removeTile, swapTiles } from './power-ups.js';
import type { GivenTile } from './spawn.js';
import type { GameState } from './state.js';
import { playMove } from './step.js';

/** An action that changes the board, and takes one place in the history. */
export type Turn =
  /** With `spawn`, that tile appears in place of the seed's, and the game becomes `custom`. */
  | { readonly type: 'move'; readonly direction: Direction; readonly spawn?: GivenTile }
  /** Two tiles of different values change places. It spends one use. */
  | { readonly type: 'swap'; readonly cells: readonly [number, number] }
  /** One tile goes, but never the last. It spends one use. */
  | { readonly type: 'remove'; readonly cell: number };

/** A turn as a history holds it. Most are a move with the seed's tile, kept as a bare direction. */
export type CompactTurn = Direction | Turn;

/** A copy that shares nothing with the caller's action. Throws if the action is ill-formed. */
export function compact(turn: Turn): CompactTurn {
  if (turn.type === 'remove') return { type: 'remove', cell: turn.cell };
  if (turn.type === 'swap') {
    const { cells } = turn;
    if (cells?.length !== 2) throw outOfRange('cells', 'a pair of cells', cells);
    return { type: 'swap', cells: [cells[0], cells[1]] };
  }
  const { direction, spawn } = turn;
  if (!spawn) return direction;
  const { cell, value } = spawn;
  if (value !== 2 && value !== 4) throw outOfRange('spawn.value', '2 or 4', value);
  return { type: 'move', direction, spawn: { cell, value } };
}

export function givenTileOf(turn: CompactTurn): GivenTile | undefined {
  return typeof turn === 'object' && turn.type === 'move' ? turn.spawn : undefined;
}

/** The state after a turn, or the very same state if the turn cannot be played. */
export function playTurn(state: GameState, turn: CompactTurn): GameState {
  if (typeof turn !== 'object') return playMove(state, turn);
  if (turn.type === 'swap') return swapTiles(state, turn.cells);
  if (turn.type === 'remove') return removeTile(state, turn.cell);
  return playMove(state, turn.direction, turn.spawn);
}
