import { createGame, reduce, type Direction, type Game } from '@2048/core';

const CIRCLE: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** Circles through the directions for that many moves. An 8×8 board lasts for millions. */
export function playOn(start: Game, moves: number): Game {
  let game = start;
  for (let turn = 0; game.state.moveCount < start.state.moveCount + moves; turn++) {
    if (game.state.over) throw new Error(`The game ended at move ${game.state.moveCount}`);
    game = reduce(game, { type: 'keepPlaying' });
    game = reduce(game, { type: 'move', direction: CIRCLE[turn % 4] ?? 'up' });
  }
  return game;
}

export function longGame(moves: number, seed = 0): Game {
  return playOn(createGame({ seed, rules: { rows: 8, cols: 8 } }), moves);
}
