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

/** A state, and how the board came to show it. */
export interface Scene {
  readonly state: GameState;
  readonly change: 'move' | 'swap' | 'remove' | 'undo' | 'start' | 'end' | 'jump';
  /** The move that was made or undone. */
  readonly move?: Move | null;
  /** Where there is no move, the cells that the tiles come from. */
  readonly before: GameState['cells'];
}

/** A tile at its resting place, and how it gets there. */
export interface Placement {
  readonly tile: Tile;
  readonly cell: number;
  /** The cell that it slides from. */
  readonly from?: number;
  /** `merging` and `removed` are on their way out; `merged` and `spawned` are on their way in. */
  readonly role?: 'merging' | 'removed' | 'merged' | 'spawned' | 'swapping';
}

/** The turn that leads from one state to the other, if one does. */
function turnBetween(before: GameState, after: GameState): Scene['change'] | undefined {
  if (after.moveCount !== before.moveCount + 1) return undefined;
  if (after.lastMove) {
    const fits = after.lastMove.slides.every(({ id, from }) => before.cells[from]?.id === id);
    return fits ? 'move' : undefined;
  }
  const changed = before.cells.filter((tile, cell) => tile?.id !== after.cells[cell]?.id);
  return ([undefined, 'remove', 'swap'] as const)[changed.length];
}

/** A state that is just there, with nothing to animate. */
export function stillScene(state: GameState): Scene {
  return { state, change: 'jump', before: state.cells };
}

export function sceneBetween(before: GameState, state: GameState, cause?: Cause): Scene {
  const still = stillScene(state);
  if (cause === 'load' || cause === 'seek') return still;
  // Several moves can arrive in one render. The last of them is shown.
  const made = cause === 'move' ? cause : turnBetween(before, state);
  if (made) return { state, change: made, move: state.lastMove, before: before.cells };
  if (turnBetween(state, before))
    return { state, change: 'undo', move: before.lastMove, before: before.cells };
  if (cause === 'end' || (state.over && state.cells === before.cells))
    return { ...still, change: 'end' };
  return state.moveCount === 0 ? { state, change: 'start', before: [] } : still;
}

function tilesIn(cells: GameState['cells']): Placement[] {
  return cells.flatMap((tile, cell) => (tile ? { tile, cell } : []));
}

function placeMove(
  tiles: Placement[],
  { slides, merges, spawn }: Move,
  undone: boolean,
): Placement[] {
  const slidFrom = new Map(slides.map(({ id, from, to }) => [id, undone ? to : from]));
  const roles = new Map<number, Placement['role']>();
  if (!undone) {
    roles.set(spawn.tile.id, 'spawned');
    for (const { tile, cell, sources } of merges) {
      roles.set(tile.id, 'merged');
      for (const source of sources) {
        tiles.push({ tile: source, cell });
        roles.set(source.id, 'merging');
      }
    }
  }
  return tiles.map(({ tile, cell }) => ({
    tile,
    cell,
    from: slidFrom.get(tile.id),
    role: roles.get(tile.id),
  }));
}

/** With no move to go by, a tile is new, gone, or swapped if it is in another cell. */
function placeChanges(tiles: Placement[], earlier: Placement[]): Placement[] {
  const gone = new Map(earlier.map((each) => [each.tile.id, each]));
  const placed = tiles.map((each): Placement => {
    const from = gone.get(each.tile.id)?.cell;
    gone.delete(each.tile.id);
    return from === each.cell
      ? each
      : { ...each, from, role: from === undefined ? 'spawned' : 'swapping' };
  });
  for (const each of gone.values()) placed.push({ ...each, role: 'removed' });
  return placed;
}

/** Every tile to draw, by id: so no element ever changes places, and a merged tile lies on top. */
export function placeTiles({ state, change, move, before }: Scene): Placement[] {
  const tiles = tilesIn(state.cells);
  const placed = move
    ? placeMove(tiles, move, change === 'undo')
    : placeChanges(tiles, tilesIn(before));
  return placed.sort((a, b) => a.tile.id - b.tile.id);
}

export function coordinates(cell: number, cols: number): [row: number, col: number] {
  return [Math.floor(cell / cols), cell % cols];
}
