// What a view or a list asks about a game, answered once so that no caller works out the rules.
import type { PowerUp } from '../rules/power-ups.js';
import { largestTile } from '../rules/state.js';
import type { Game } from './game.js';
import { reduce } from './reduce.js';
import { turnsOf } from './turns-of.js';

/** Whether the player could spend this power-up now, on some tile. */
export function canUsePowerUp(game: Game, powerUp: PowerUp): boolean {
  const { cells } = game.state;
  // One try is enough: a removal of the first tile, or a swap of it with the first of another value.
  const cell = cells.findIndex(Boolean);
  const other = cells.findIndex((tile) => tile && tile.value !== cells[cell]?.value);
  return reduce(game, { type: powerUp, cell, cells: [cell, other] }) !== game;
}

/** Whether no turn is left. A stuck board that a power-up can rescue is not finished. */
export function isFinished(game: Game): boolean {
  return game.status === 'over' && !canUsePowerUp(game, 'swap') && !canUsePowerUp(game, 'remove');
}

/** The largest tile in a game's whole history, even if it was since removed or undone. */
export function largestTileMade(game: Game): number {
  let largest = largestTile(reduce(game, { type: 'seek', to: game.length }).state);
  // Only a removal makes the largest tile on the board smaller.
  if (game.state.rules.powerUps)
    for (const { before } of turnsOf(game)) largest = Math.max(largest, largestTile(before));
  return largest;
}
