import type { GameState, Move, Tile } from '@2048/core';

/** What a store knows of a change. Without one, the two states have to tell. */
export type Cause =
  | 'move'
  | 'swap'
  | 'remove'
  | 'undo'
  | 'redo'
  | 'seek'
  | 'keepPlaying'
  | 'assist'
  | 'restart'
  | 'end'
  | 'load'
  | 'pending';

interface TileInCell {
  readonly tile: Tile;
  readonly cell: number;
}

/** A state, and how the board came to show it. */
export interface Scene {
  readonly state: GameState;
  readonly change: 'move' | 'swap' | 'remove' | 'undo' | 'start' | 'end' | 'jump';
  /** The move that was made or undone. */
  readonly move: Move | null;
  /** The two tiles of a swap or the one of a removal, made or undone, as they stood before it. */
  readonly picked: readonly TileInCell[];
}

/** A tile at its resting place, and how it gets there. */
export interface Placement extends TileInCell {
  /** The cell that it slides from. */
  readonly from?: number;
  /** `merging` and `removed` are on their way out; `merged` and `spawned` are on their way in. */
  readonly role?: 'merging' | 'removed' | 'merged' | 'spawned' | 'swapping';
}

/** The turn that leads from one state to the other, if one does. */
function turnBetween(before: GameState, after: GameState): Partial<Scene> | undefined {
  const { moveCount, lastMove: move, cells } = after;
  if (moveCount !== before.moveCount + 1) return undefined;
  if (move) {
    const fits = move.slides.every(({ id, from }) => before.cells[from]?.id === id);
    return fits ? { change: 'move', move } : undefined;
  }

  const picked = before.cells.flatMap((tile, cell) =>
    tile && tile.id !== cells[cell]?.id ? [{ tile, cell }] : [],
  );
  const [one, other, third] = picked;
  if (!one || third) return undefined;
  if (cells[one.cell]?.id !== other?.tile.id) return undefined;
  return { change: other ? 'swap' : 'remove', picked };
}

/** A state that is just there, with nothing to animate. */
export function stillScene(state: GameState): Scene {
  return { state, change: 'jump', move: null, picked: [] };
}

export function sceneBetween(before: GameState, state: GameState, cause?: Cause): Scene {
  const jump = stillScene(state);
  if (cause === 'load' || cause === 'seek') return jump;
  // Several moves can arrive in one render. The last of them is shown.
  if (cause === 'move') return { ...jump, change: 'move', move: state.lastMove };
  const made = turnBetween(before, state);
  if (made) return { ...jump, ...made };
  const undone = turnBetween(state, before);
  if (undone) return { ...jump, ...undone, change: 'undo' };
  if (cause === 'end' || (state.over && state.cells === before.cells))
    return { ...jump, change: 'end' };
  return state.moveCount === 0 ? { ...jump, change: 'start' } : jump;
}

/** Every tile to draw, by id: so no element ever changes places, and a merged tile lies on top. */
export function placeTiles({ state, change, move, picked }: Scene): Placement[] {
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
  const [one, other] = picked;
  if (one && other) {
    const undone = change === 'undo';
    slidFrom.set(one.tile.id, (undone ? other : one).cell);
    slidFrom.set(other.tile.id, (undone ? one : other).cell);
    roles.set(one.cell, 'swapping').set(other.cell, 'swapping');
  } else if (one && change === 'undo') {
    roles.set(one.cell, 'spawned');
  } else if (one) {
    place(one.tile, one.cell, 'removed');
  }
  state.cells.forEach((tile, cell) => {
    if (tile) place(tile, cell, change === 'start' ? 'spawned' : roles.get(cell));
  });
  return placements.sort((a, b) => a.tile.id - b.tile.id);
}

export function coordinates(cell: number, cols: number): [row: number, col: number] {
  return [Math.floor(cell / cols), cell % cols];
}
