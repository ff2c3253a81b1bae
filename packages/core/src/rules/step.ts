import { linesToward, type Direction } from './direction.js';
import { earnUses } from './power-ups.js';
import { isOutOfMoves } from './rules.js';
import { isStuck, slideTiles } from './slide.js';
import { afterSpawn, chooseSpawn, givenSpawn, type GivenTile } from './spawn.js';
import type { GameState, PowerUpUses } from './state.js';

/** A move whose new tile is the given one, or else the seed's. */
export function playMove(state: GameState, direction: Direction, given?: GivenTile): GameState {
  const { rules, random, nextId, powerUps } = state;
  const slid = slideTiles(state.cells, linesToward(direction, rules), nextId);
  const { cells, slides, merges, emptyCount } = slid;
  if (slides.length === 0 || state.over) return state;

  const id = nextId + merges.length;
  const spawn = given
    ? givenSpawn(cells, given, id)
    : chooseSpawn(cells, emptyCount, rules.fourChance, random, id);
  if (!spawn) return state;
  cells[spawn.cell] = spawn.tile;
  const points = rules.scoring === 'merges' ? slid.points : spawn.tile.value;
  // Few moves merge as much as the target, so few need a look at each merge.
  const makesTarget =
    slid.points >= rules.target && merges.some(({ tile }) => tile.value >= rules.target);
  const moveCount = state.moveCount + 1;

  const next: GameState & { powerUps?: PowerUpUses } = {
    rules,
    cells,
    score: state.score + points,
    moveCount,
    won: state.won || makesTarget,
    over: isOutOfMoves(rules, moveCount) || (emptyCount === 1 && isStuck(cells, rules.cols)),
    lastMove: { direction, slides, merges, spawn, points },
    random: afterSpawn(random),
    nextId: id + 1,
  };
  if (powerUps) next.powerUps = earnUses(powerUps, merges);
  return next;
}

/** One move and its new tile, with no history. A blocked move returns the very same state. */
export function step(state: GameState, direction: Direction): GameState {
  // No third parameter, so that `directions.reduce(step, state)` works.
  return playMove(state, direction);
}
