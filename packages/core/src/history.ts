import type { Direction } from './direction.js';
import type { GameState } from './state.js';
import { step } from './step.js';

// Moves are kept in chunks, each with the state that it starts from, and full chunks in pages.
// Any position is at most one chunk of replay away, and games share all that they have in common.
const CHUNK_MOVES = 128;
const PAGE_CHUNKS = 32;
export const MAX_MOVES = 200_000;

interface Chunk {
  readonly start: GameState;
  readonly moves: readonly Direction[];
}

/** A game's moves. Its shape is private, and may change in any release. */
export interface History {
  readonly pages: readonly (readonly Chunk[])[];
  /** The chunk that the next move goes into. */
  readonly open: Chunk;
  /** The `moveCount` of the earliest position that is kept. */
  readonly first: number;
}

function checkpoint(state: GameState): GameState {
  return { ...state, lastMove: null };
}

export function emptyHistory(start: GameState): History {
  return { pages: [], open: { start, moves: [] }, first: start.moveCount };
}

/** The `moveCount` of the latest position. */
export function lastOf({ open }: History): number {
  return open.start.moveCount + open.moves.length;
}

/** Finds the chunk that holds the move made from the given position. */
function locate({ pages, open }: History, moveCount: number): [Chunk, page: number, slot: number] {
  const base = (pages[0]?.[0] ?? open).start.moveCount;
  const index = Math.floor((moveCount - base) / CHUNK_MOVES);
  const page = Math.floor(index / PAGE_CHUNKS);
  const slot = index % PAGE_CHUNKS;
  return [pages[page]?.[slot] ?? open, page, slot];
}

export function stateAt(history: History, moveCount: number): GameState {
  // At least one move is replayed where there is one, since checkpoints have no `lastMove`.
  const atStart = moveCount === history.first;
  const [{ start, moves }] = locate(history, atStart ? moveCount : moveCount - 1);
  const state = moves.slice(0, moveCount - start.moveCount).reduce(step, start);
  return atStart ? checkpoint(state) : state;
}

/** Forgets the moves after the given position. */
function truncate(history: History, moveCount: number): History {
  if (moveCount === lastOf(history)) return history;
  const [{ start, moves }, page, slot] = locate(history, moveCount);
  const whole = history.pages.slice(0, page);
  return {
    pages: slot > 0 ? [...whole, history.pages[page]?.slice(0, slot) ?? []] : whole,
    open: { start, moves: moves.slice(0, moveCount - start.moveCount) },
    first: history.first,
  };
}

/** Files the full open chunk, drops a page that is wholly out of reach, and opens a new chunk. */
function seal({ pages, open, first }: History, state: GameState): History {
  const last = pages.at(-1);
  const filed =
    last && last.length < PAGE_CHUNKS
      ? [...pages.slice(0, -1), [...last, open]]
      : [...pages, [open]];
  const expired = (filed[1]?.[0]?.start.moveCount ?? Infinity) <= first;
  return {
    pages: filed.slice(expired ? 1 : 0),
    open: { start: checkpoint(state), moves: [] },
    first,
  };
}

/** Adds moves made from the given state, in place of any that were undone. They must fit a chunk. */
export function record(history: History, from: GameState, moves: readonly Direction[]): History {
  const kept = truncate(history, from.moveCount);
  const { pages, open, first } = kept.open.moves.length < CHUNK_MOVES ? kept : seal(kept, from);
  return {
    pages,
    open: { start: open.start, moves: open.moves.concat(moves) },
    first: Math.max(first, from.moveCount + moves.length - MAX_MOVES),
  };
}

/** The history of the given moves, which throws if one of them is blocked. */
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
  const chunks = [...history.pages.flat(), history.open];
  const moves = new Array<Direction>().concat(...chunks.map((chunk) => chunk.moves));
  return moves.slice(moves.length - (lastOf(history) - history.first));
}
