import type { FlatBoard } from '../board.js';
import type { SlidBoard } from '../slide.js';
import { linesOf, tilesIn } from './shape.js';

/** Two moves from one board, of which `best` is to be explained. */
export interface Choice {
  readonly before: FlatBoard;
  readonly best: SlidBoard;
  readonly other: SlidBoard;
  /** The chance that the game ends at one of the next five new tiles, after `other`. */
  readonly risk: number;
  readonly bestRisk: number;
}

/** For each cell after a move, where its tile was before: one cell, two for a merge, or none. */
export function originsOf(before: FlatBoard, after: SlidBoard): number[][] {
  const origins = after.powers.map((): number[] => []);
  const isAlongRows = after.direction === 'left' || after.direction === 'right';
  const lines = linesOf(before);
  for (const line of isAlongRows ? lines.slice(0, before.rows) : lines.slice(before.rows)) {
    // Tiles keep their order, so each comes from the next one, or from the next two if it has grown.
    const sources = tilesIn(before, line);
    for (const cell of tilesIn(after, line)) {
      const hasGrown = after.powers[cell] !== before.powers[sources[0] ?? 0];
      origins[cell] = sources.splice(0, hasGrown ? 2 : 1);
    }
  }
  return origins;
}

/** Where the tiles in some cells were before a move. */
export function traceBack(before: FlatBoard, after: SlidBoard, cells: readonly number[]): number[] {
  const origins = originsOf(before, after);
  return cells.flatMap((cell) => origins[cell] ?? []);
}

/** The tiles that a move merges or, if it merges none, that it moves. */
export function tilesChanged(before: FlatBoard, after: SlidBoard): number[] {
  const origins = originsOf(before, after);
  const merged = origins.filter((cells) => cells.length === 2).flat();
  return merged.length > 0
    ? merged
    : origins.flatMap((cells, to) => cells.filter((from) => from !== to));
}
