import type { GameState, Move, Tile } from '@2048/core';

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

export function jumpTo(state: GameState): Scene {
  return { state, change: 'jump', move: null };
}

export function sceneBetween(before: GameState, state: GameState): Scene {
  if (follows(before, state)) return { state, change: 'move', move: state.lastMove };
  if (follows(state, before)) return { state, change: 'undo', move: before.lastMove };
  return state.moveCount === 0 ? { state, change: 'start', move: null } : jumpTo(state);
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
