import { sizeOf, type Board } from './board.js';
import { advance, fraction } from './random.js';
import { createRules } from './rules.js';
import type { Cells, Spawn } from './state.js';

/** A new tile that the caller chooses, in place of the seed's. */
export interface GivenTile {
  /** A cell that is empty once the tiles have slid. */
  readonly cell: number;
  /** 2 or 4. */
  readonly value: number;
}

/** Chooses a new tile. The order of the two draws, cell and then value, is part of the save format. */
export function chooseSpawn(
  cells: Cells,
  emptyCount: number,
  fourChance: number,
  random: number,
  id: number,
): Spawn {
  let cell = -1;
  let emptiesToPass = Math.floor(fraction(random) * emptyCount);
  while (emptiesToPass >= 0) emptiesToPass -= Number(cells[++cell] === null);
  return { tile: { id, value: fraction(advance(random)) < fourChance ? 4 : 2 }, cell };
}

/** The given tile as a spawn, or null if its cell is not an empty one. */
export function givenSpawn(cells: Cells, { cell, value }: GivenTile, id: number): Spawn | null {
  return Number.isInteger(cell) && cells[cell] === null ? { tile: { id, value }, cell } : null;
}

/** The generator's state once a spawn has made its two draws. */
export function afterSpawn(random: number): number {
  return advance(advance(random));
}

/** Every tile that could appear on a board, cell by cell. Unless it is full, the chances add up to 1. */
export function possibleSpawns(
  board: Board,
  options: { readonly fourChance?: number } = {},
): { cell: number; value: number; chance: number }[] {
  const { fourChance } = createRules({ ...sizeOf(board), fourChance: options.fourChance });
  const empty = board.flat().flatMap((value, cell) => (value ? [] : [cell]));
  return empty
    .flatMap((cell) => [
      { cell, value: 2, chance: (1 - fourChance) / empty.length },
      { cell, value: 4, chance: fourChance / empty.length },
    ])
    .filter(({ chance }) => chance > 0);
}
