import { createGame, reduce, type Direction, type Game, type Rules } from '@2048/core';

export const CIRCLE: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** The kinds of long game that are measured. */
export const KINDS: Record<string, Partial<Rules>> = {
  'plain game': {},
  'power-up game': { powerUps: true },
};

/** Spends a use as soon as there is one, on the smallest tiles. */
function spendPowerUp(game: Game): Game {
  const { cells, powerUps } = game.state;
  if (!powerUps?.swap && !powerUps?.remove) return game;
  const cellOf = (value: number): number => cells.findIndex((tile) => tile?.value === value);
  return powerUps.remove
    ? reduce(game, { type: 'remove', cell: cellOf(2) })
    : reduce(game, { type: 'swap', cells: [cellOf(2), cellOf(4)] });
}

/** Circles through the directions for that many turns. An 8×8 board lasts for millions. */
export function playOn(start: Game, turns: number): Game {
  let game = start;
  for (let tries = 0; game.state.moveCount < start.state.moveCount + turns; tries++) {
    if (game.state.over) throw new Error(`The game ended at move ${game.state.moveCount}`);
    const ready = reduce(game, { type: 'keepPlaying' });
    game = spendPowerUp(ready);
    if (game === ready)
      game = reduce(ready, { type: 'move', direction: CIRCLE[tries % 4] ?? 'up' });
  }
  return game;
}

export function longGame(turns: number, rules: Partial<Rules>, seed = 0): Game {
  return playOn(createGame({ seed, rules: { ...rules, rows: 8, cols: 8 } }), turns);
}
