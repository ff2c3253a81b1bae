import type { GameState } from '../rules/state.js';
import { playTurn, type CompactTurn } from '../rules/turn.js';

// Turns are kept in chunks, each with the state that it starts from. Any position is at most one
// chunk of replay away, and a full chunk is never copied: every later game shares it.
const CHUNK_TURNS = 128;
export const MAX_TURNS = 200_000;

interface Chunk {
  readonly start: GameState;
  readonly turns: readonly CompactTurn[];
}

/** A game's turns. Its shape is private, and may change in any release. */
export interface History {
  readonly full: readonly Chunk[];
  /** The chunk that the next turn goes into. */
  readonly open: Chunk;
  /** The `moveCount` of the earliest position that is kept. */
  readonly first: number;
}

function checkpoint(state: GameState): GameState {
  return { ...state, lastMove: null };
}

export function emptyHistory(start: GameState): History {
  return { full: [], open: { start, turns: [] }, first: start.moveCount };
}

/** The `moveCount` of the latest position. */
export function lastOf({ open }: History): number {
  return open.start.moveCount + open.turns.length;
}

/** The index of the chunk that holds the turn made from the given position. */
function indexOf({ full, open }: History, moveCount: number): number {
  return Math.floor((moveCount - (full[0] ?? open).start.moveCount) / CHUNK_TURNS);
}

/** A chunk, without the turns after the given position. */
function chunkUpTo({ full, open }: History, index: number, moveCount: number): Chunk {
  const { start, turns } = full[index] ?? open;
  return { start, turns: turns.slice(0, moveCount - start.moveCount) };
}

/** The index of the chunk that holds the turn which led to the given position, if one did. */
function indexBefore(history: History, moveCount: number): number {
  return indexOf(history, Math.max(moveCount - 1, history.first));
}

export function stateAt(history: History, moveCount: number): GameState {
  // At least one turn is replayed where there is one, since checkpoints have no `lastMove`.
  const { start, turns } = chunkUpTo(history, indexBefore(history, moveCount), moveCount);
  const state = turns.reduce(playTurn, start);
  return moveCount === history.first ? checkpoint(state) : state;
}

/** Forgets the turns after the given position. */
export function cutAt(history: History, moveCount: number): History {
  const index = indexBefore(history, moveCount);
  return {
    full: history.full.slice(0, index),
    open: chunkUpTo(history, index, moveCount),
    first: history.first,
  };
}

/** Adds turns made from the given state, in place of any that were undone. They must fit a chunk. */
export function record(history: History, from: GameState, added: readonly CompactTurn[]): History {
  const index = indexOf(history, from.moveCount);
  const first = Math.max(history.first, from.moveCount + added.length - MAX_TURNS);
  const { full, open } = history;

  if (index > full.length) {
    // The open chunk is full. Chunks that are now out of reach are let go.
    const kept = [...full, open].slice(indexOf(history, first));
    return { full: kept, open: { start: checkpoint(from), turns: added }, first };
  }
  const { start, turns } = chunkUpTo(history, index, from.moveCount);
  return {
    full: index < full.length ? full.slice(0, index) : full,
    open: { start, turns: turns.concat(added) },
    first,
  };
}

/** The history of the given turns. Throws if one of them cannot be played. */
export function replay(start: GameState, turns: readonly CompactTurn[]): History {
  let history = emptyHistory(start);
  let state = start;
  for (let index = 0; index < turns.length; index += CHUNK_TURNS) {
    const chunk = turns.slice(index, index + CHUNK_TURNS);
    history = record(history, state, chunk);
    state = chunk.reduce(playTurn, state);
    if (state.moveCount !== lastOf(history)) throw new Error('A turn cannot be played');
  }
  return history;
}

/** Every turn that is kept, from the earliest. */
export function keptTurns(history: History): CompactTurn[] {
  const turns = new Array<CompactTurn>().concat(
    ...history.full.map((chunk) => chunk.turns),
    history.open.turns,
  );
  return turns.slice(turns.length - (lastOf(history) - history.first));
}
