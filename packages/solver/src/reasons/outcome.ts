import type { Direction } from '@2048/core';
import type { Position } from '../position.js';
import { linesOf, tilesIn } from './shape.js';

/** The board that a move leaves, before its new tile. */
export interface Outcome extends Position {
  readonly direction: Direction;
  /** The chance that the game ends at one of the next five new tiles. */
  readonly risk: number;
}

/** Two moves from one board, of which `best` is to be explained. */
export interface Choice {
  readonly before: Position;
  readonly best: Outcome;
  readonly other: Outcome;
}

/** For each cell after a move, where its tile was before: one cell, two for a merge, or none. */
export function originsOf(before: Position, after: Outcome): number[][] {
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
export function traceBack(before: Position, after: Outcome, cells: readonly number[]): number[] {
  const origins = originsOf(before, after);
  return cells.flatMap((cell) => origins[cell] ?? []);
}

/** The tiles that a move merges or, if it merges none, that it moves. */
export function tilesChanged(before: Position, after: Outcome): number[] {
  const origins = originsOf(before, after);
  const merged = origins.filter((cells) => cells.length === 2).flat();
  return merged.length > 0
    ? merged
    : origins.flatMap((cells, to) => cells.filter((from) => from !== to));
}
