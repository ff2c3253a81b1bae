import { advance, fraction } from './random.js';
import type { Cells, Spawn } from './state.js';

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

/** The generator's state once a spawn has made its two draws. */
export function afterSpawn(random: number): number {
  return advance(advance(random));
}
