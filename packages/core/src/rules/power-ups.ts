import { isOutOfMoves } from './rules.js';
import { isStuck } from './slide.js';
import { totalOf } from './state.js';
import type { Cells, GameState, Merge, PowerUpUses, Tile } from './state.js';

// Saves hold turns and not their results, so a change to these figures would change saved games.
export const OPENING_USES: PowerUpUses = { swap: 1, remove: 1 };
const EARNS_SWAP = 256;
const EARNS_REMOVE = 512;
export const MAX_USES = 2;

export type PowerUp = keyof PowerUpUses;

/** The uses that are left after a move that made these merges. */
export function earnUses(uses: PowerUpUses, merges: readonly Merge[]): PowerUpUses {
  let { swap, remove } = uses;
  for (const { tile } of merges) {
    if (tile.value === EARNS_SWAP && swap < MAX_USES) swap++;
    if (tile.value === EARNS_REMOVE && remove < MAX_USES) remove++;
  }
  // The same object while nothing changes, so that a view which selects it need not render.
  return swap === uses.swap && remove === uses.remove ? uses : { swap, remove };
}

function tileAt({ cells }: GameState, cell: number): Tile | null | undefined {
  return Number.isInteger(cell) ? cells[cell] : null;
}

/** Puts these cells on the board, for one turn and one use. With no turn or use left, it does nothing. */
function spend(state: GameState, powerUp: PowerUp, cells: Cells): GameState {
  const { rules, moveCount, powerUps } = state;
  if (!powerUps?.[powerUp] || isOutOfMoves(rules, moveCount)) return state;
  return {
    ...state,
    cells,
    score: rules.scoring === 'total' ? totalOf(cells) : state.score,
    moveCount: moveCount + 1,
    over: isOutOfMoves(rules, moveCount + 1) || isStuck(cells, rules.cols),
    lastMove: null,
    powerUps: { ...powerUps, [powerUp]: powerUps[powerUp] - 1 },
  };
}

/** Two tiles of different values change places, and keep their ids. */
export function swapTiles(state: GameState, [a, b]: readonly [number, number]): GameState {
  const first = tileAt(state, a);
  const second = tileAt(state, b);
  if (!first || !second || first.value === second.value) return state;
  const cells = state.cells.slice();
  cells[a] = second;
  cells[b] = first;
  return spend(state, 'swap', cells);
}

/** One tile goes, but never the last. */
export function removeTile(state: GameState, cell: number): GameState {
  if (!tileAt(state, cell)) return state;
  const cells = state.cells.slice();
  cells[cell] = null;
  return cells.some(Boolean) ? spend(state, 'remove', cells) : state;
}
