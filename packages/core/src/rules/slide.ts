import { sizeOf, toRows, type Board } from './board.js';
import { directions, linesToward, type Direction, type Lines } from './direction.js';
import { toCells, toValues } from './state.js';
import type { Cells, GameState, Merge, Slide, Tile } from './state.js';

interface Slid {
  /** A fresh array, which the caller may add the new tile to. */
  readonly cells: (Tile | null)[];
  /** Empty when the move is blocked. */
  readonly slides: Slide[];
  readonly merges: Merge[];
  readonly points: number;
  readonly emptyCount: number;
}

/** Pushes every tile along its line. Merged tiles take their ids from `nextId` up. */
export function slideTiles(before: Cells, lines: Lines, nextId: number): Slid {
  const { count, length, first, across, along } = lines;
  const cells = before.slice();
  const slides: Slide[] = [];
  const merges: Merge[] = [];
  let points = 0;
  let emptyCount = cells.length;

  for (let line = 0; line < count; line++) {
    const wall = first + line * across;
    const end = wall + length * along;
    let to = wall - along;
    // The tile at `to`, for as long as it may still merge.
    let ahead: Tile | null = null;

    for (let from = wall; from !== end; from += along) {
      const tile = before[from] ?? null;
      if (tile === null) continue;
      if (ahead !== null && ahead.value === tile.value) {
        const merged = { id: nextId + merges.length, value: tile.value * 2 };
        merges.push({ tile: merged, cell: to, sources: [ahead, tile] });
        points += merged.value;
        cells[to] = merged;
        ahead = null;
      } else {
        to += along;
        ahead = tile;
        emptyCount--;
        if (from === to) continue;
        cells[to] = tile;
      }
      cells[from] = null;
      slides.push({ id: tile.id, from, to });
    }
  }
  return { cells, slides, merges, points, emptyCount };
}

/** A board after a move, before its new tile. `points` is the total of the merged tiles. */
export function slide(
  board: Board,
  direction: Direction,
): { board: Board; points: number; moved: boolean } {
  const size = sizeOf(board);
  const { cells, slides, points } = slideTiles(toCells(board), linesToward(direction, size), 0);
  return { board: toRows(toValues(cells), size.cols), points, moved: slides.length > 0 };
}

/** The directions that would change the board, clockwise from up. None once the game is over. */
export function legalMoves({ cells, rules, over }: GameState): Direction[] {
  if (over) return [];
  return directions.filter(
    (direction) => slideTiles(cells, linesToward(direction, rules), 0).slides.length > 0,
  );
}

/** Whether the board is full, with no equal neighbours. */
export function isStuck(cells: Cells, cols: number): boolean {
  return cells.every(
    (tile, cell) =>
      tile &&
      (cell < cols || tile.value !== cells[cell - cols]?.value) &&
      (cell % cols === 0 || tile.value !== cells[cell - 1]?.value),
  );
}
