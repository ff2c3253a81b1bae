import type { Direction } from '../rules/direction.js';
import type { GameState } from '../rules/state.js';
import { step } from '../rules/step.js';

// Moves are kept in chunks, each with the state that it starts from. Any position is at most one
// chunk of replay away, and a full chunk is never copied: every later game shares it.
const CHUNK_MOVES = 128;
export const MAX_MOVES = 200_000;

interface Chunk {
  readonly start: GameState;
  readonly moves: readonly Direction[];
}

/** A game's moves. Its shape is private, and may change in any release. */
export interface History {
  readonly full: readonly Chunk[];
  /** The chunk that the next move goes into. */
  readonly open: Chunk;
  /** The `moveCount` of the earliest position that is kept. */
  readonly first: number;
}

function checkpoint(state: GameState): GameState {
  return { ...state, lastMove: null };
}

export function emptyHistory(start: GameState): History {
  return { full: [], open: { start, moves: [] }, first: start.moveCount };
}

/** The `moveCount` of the latest position. */
export function lastOf({ open }: History): number {
  return open.start.moveCount + open.moves.length;
}

/** The index of the chunk that holds the move made from the given position. */
function indexOf({ full, open }: History, moveCount: number): number {
  return Math.floor((moveCount - (full[0] ?? open).start.moveCount) / CHUNK_MOVES);
}

/** A chunk, without the moves after the given position. */
function chunkUpTo({ full, open }: History, index: number, moveCount: number): Chunk {
  const { start, moves } = full[index] ?? open;
  return { start, moves: moves.slice(0, moveCount - start.moveCount) };
}

export function stateAt(history: History, moveCount: number): GameState {
  // At least one move is replayed where there is one, since checkpoints have no `lastMove`.
  const index = indexOf(history, Math.max(moveCount - 1, history.first));
  const { start, moves } = chunkUpTo(history, index, moveCount);
  const state = moves.reduce(step, start);
  return moveCount === history.first ? checkpoint(state) : state;
}

/** Adds moves made from the given state, in place of any that were undone. They must fit a chunk. */
export function record(history: History, from: GameState, added: readonly Direction[]): History {
  const index = indexOf(history, from.moveCount);
  const first = Math.max(history.first, from.moveCount + added.length - MAX_MOVES);
  const { full, open } = history;

  if (index > full.length) {
    // The open chunk is full. Chunks that are now out of reach are let go.
    const kept = [...full, open].slice(indexOf(history, first));
    return { full: kept, open: { start: checkpoint(from), moves: added }, first };
  }
  const { start, moves } = chunkUpTo(history, index, from.moveCount);
  return {
    full: index < full.length ? full.slice(0, index) : full,
    open: { start, moves: moves.concat(added) },
    first,
  };
}

/** The history of the given moves. Throws if one of them is blocked. */
export function replay(start: GameState, moves: readonly Direction[]): History {
  let history = emptyHistory(start);
  let state = start;
  for (let index = 0; index < moves.length; index += CHUNK_MOVES) {
    const chunk = moves.slice(index, index + CHUNK_MOVES);
    history = record(history, state, chunk);
    state = chunk.reduce(step, state);
    if (state.moveCount !== lastOf(history)) throw new Error('blocked move');
  }
  return history;
}

/** Every move that is kept, from the earliest. */
export function movesOf(history: History): Direction[] {
  const moves = new Array<Direction>().concat(
    ...history.full.map((chunk) => chunk.moves),
    history.open.moves,
  );
  return moves.slice(moves.length - (lastOf(history) - history.first));
}
