import type { Position } from '../position.js';
import { countEmpty, slideBoard } from '../search/slide.js';

/** How many new tiles a risk looks at. */
const HORIZON = 5;
/** Directions as `slideBoard` numbers them. */
const ROWS_FIRST = [1, 3, 0, 2];
const COLS_FIRST = [0, 2, 1, 3];

/** How many merges a move along some lines makes, which is the same in both directions. */
function countMerges(
  cells: Uint8Array,
  count: number,
  length: number,
  across: number,
  along: number,
): number {
  let merges = 0;
  for (let line = 0; line < count; line++) {
    let ahead = 0;
    for (let index = 0; index < length; index++) {
      const power = cells[line * across + index * along] ?? 0;
      if (power === 0) continue;
      if (power === ahead) merges++;
      ahead = power === ahead ? 0 : power;
    }
  }
  return merges;
}

/**
 * The exact chance that the game ends at one of the next five new tiles, with the safest play
 * between them. The position is the one after a move, before its new tile.
 */
export function riskOf({ powers, rows, cols, fourChance }: Position): number {
  // A board to work on for each count of tiles to come.
  const boards: Uint8Array[] = [];

  /** Stops adding once the risk is known to be no less than `bound`. */
  function beforeSpawn(cells: Uint8Array, spawns: number, bound: number): number {
    const emptyCount = countEmpty(cells);
    // Only a full board ends a game, and nothing but a new tile fills a cell.
    if (emptyCount > spawns) return 0;
    let risk = 0;
    for (let power = 1; power <= 2; power++) {
      const chance = (power === 1 ? 1 - fourChance : fourChance) / emptyCount;
      for (let cell = 0; cell < cells.length && chance > 0 && risk < bound; cell++) {
        if (cells[cell] !== 0) continue;
        cells[cell] = power;
        risk += chance * beforeMove(cells, emptyCount - 1, spawns - 1);
        cells[cell] = 0;
      }
    }
    return risk;
  }

  function beforeMove(cells: Uint8Array, emptyCount: number, spawns: number): number {
    // Most boards are settled with no slide: a move leaves more room than tiles are to come, or
    // there is no move.
    const inRows = countMerges(cells, rows, cols, cols, 1);
    if (emptyCount + inRows > spawns) return 0;
    const inCols = countMerges(cells, cols, rows, 1, cols);
    if (emptyCount + inCols > spawns) return 0;
    if (emptyCount + inRows + inCols === 0) return 1;

    const next = (boards[spawns] ??= new Uint8Array(cells.length));
    let least = 1;
    // The moves that merge more go first, since a low risk cuts the others short.
    for (const direction of inRows > inCols ? ROWS_FIRST : COLS_FIRST) {
      next.set(cells);
      if (!slideBoard(next, rows, cols, direction)) continue;
      least = Math.min(least, beforeSpawn(next, spawns, least));
      if (least === 0) break;
    }
    return least;
  }

  // Chances that add up to 1 can be rounded to just above it.
  return Math.min(1, beforeSpawn(Uint8Array.from(powers), HORIZON, 1));
}
