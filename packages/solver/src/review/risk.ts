import { countEmpty, type FlatBoard } from '../board.js';
import { slideBoard } from '../slide.js';

/** How many new tiles a risk looks at. */
const SPAWNS = 5;

/**
 * The exact chance that the game ends at one of the next five new tiles, with the safest play
 * between them. The board is the one after a move, before its new tile.
 */
export function riskOf({ powers, rows, cols, fourChance }: FlatBoard): number {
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
        risk += chance * beforeMove(cells, spawns - 1);
        cells[cell] = 0;
      }
    }
    return risk;
  }

  function beforeMove(cells: Uint8Array, spawns: number): number {
    const next = (boards[spawns] ??= new Uint8Array(cells.length));
    // It stays at 1 if no move is legal.
    let least = 1;
    for (let direction = 0; direction < 4 && least > 0; direction++) {
      next.set(cells);
      if (!slideBoard(next, rows, cols, direction)) continue;
      least = Math.min(least, beforeSpawn(next, spawns, least));
    }
    return least;
  }

  // Chances that add up to 1 can be rounded to just above it.
  return Math.min(1, beforeSpawn(new Uint8Array(powers), SPAWNS, 1));
}
