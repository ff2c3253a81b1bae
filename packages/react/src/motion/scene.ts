import type { GameState, Move, Tile } from '@2048/core';
import type { GameStoreState } from '../store/state.js';

/** A state, and how the board came to show it. */
export interface Scene {
  readonly state: GameState;
  readonly change: 'move' | 'undo' | 'start' | 'jump';
  /** The move that was made or undone. */
  readonly move: Move | null;
}

/** A tile at its resting place, and how it gets there. */
export interface Placement {
  readonly tile: Tile;
  readonly cell: number;
  /** The cell that it slides from. */
  readonly from?: number;
  /** `merging` is on its way out; the others are on their way in. */
  readonly role?: 'merging' | 'merged' | 'spawned';
}

function follows(before: GameState, { moveCount, lastMove }: GameState): boolean {
  return (
    moveCount === before.moveCount + 1 &&
    lastMove?.slides.every(({ id, from }) => before.cells[from]?.id === id) === true
  );
}

/** What a store knows of a change. Without one, the two states have to tell. */
export type Cause = GameStoreState['cause'];

export function sceneBetween(before: GameState, state: GameState, cause?: Cause): Scene {
  const jump: Scene = { state, change: 'jump', move: null };
  if (cause === 'load' || cause === 'seek') return jump;
  // Several moves can arrive in one render. The last of them is shown.
  if (cause === 'move' || follows(before, state))
    return { state, change: 'move', move: state.lastMove };
  if (follows(state, before)) return { state, change: 'undo', move: before.lastMove };
  return state.moveCount === 0 ? { ...jump, change: 'start' } : jump;
}

/** Every tile to draw, by id: so no element ever changes places, and a merged tile lies on top. */
export function placeTiles({ state, change, move }: Scene): Placement[] {
  const slidFrom = new Map(
    move?.slides.map(({ id, from, to }) => [id, change === 'undo' ? to : from]),
  );
  const roles = new Map<number, Placement['role']>();
  const placements: Placement[] = [];
  const place = (tile: Tile, cell: number, role?: Placement['role']): void => {
    placements.push({ tile, cell, from: slidFrom.get(tile.id), role });
  };

  if (move && change === 'move') {
    roles.set(move.spawn.cell, 'spawned');
    for (const { cell, sources } of move.merges) {
      roles.set(cell, 'merged');
      for (const source of sources) place(source, cell, 'merging');
    }
  }
  state.cells.forEach((tile, cell) => {
    if (tile) place(tile, cell, change === 'start' ? 'spawned' : roles.get(cell));
  });
  return placements.sort((a, b) => a.tile.id - b.tile.id);
}

export function coordinates(cell: number, cols: number): [row: number, col: number] {
  return [Math.floor(cell / cols), cell % cols];
}
