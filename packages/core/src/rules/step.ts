import { linesToward, type Direction } from './direction.js';
import { isStuck, slideTiles } from './slide.js';
import { afterSpawn, chooseSpawn } from './spawn.js';
import type { GameState } from './state.js';

/** One move and its new tile, with no history. A blocked move returns the very same state. */
export function step(state: GameState, direction: Direction): GameState {
  const { rules, random, nextId } = state;
  const slid = slideTiles(state.cells, linesToward(direction, rules), nextId);
  const { cells, slides, merges, emptyCount } = slid;
  if (slides.length === 0) return state;

  const spawn = chooseSpawn(cells, emptyCount, rules.fourChance, random, nextId + merges.length);
  cells[spawn.cell] = spawn.tile;
  const points = rules.scoring === 'merges' ? slid.points : spawn.tile.value;

  return {
    rules,
    cells,
    score: state.score + points,
    moveCount: state.moveCount + 1,
    won: state.won || merges.some(({ tile }) => tile.value >= rules.target),
    over: emptyCount === 1 && isStuck(cells, rules.cols),
    lastMove: { direction, slides, merges, spawn, points },
    random: afterSpawn(random),
    nextId: spawn.tile.id + 1,
  };
}
