import { createGame, legalMoves, reduce, type Game, type GameOptions } from '@2048/core';

/** A game of moves that follow no plan, played to its end or for so many moves. */
export function aimlessGame(options: GameOptions, moves = Infinity): Game {
  return playOn(createGame(options), moves);
}

export function playOn(start: Game, moves = Infinity): Game {
  let game = start;
  for (let count = 0; count < moves && !game.state.over; count++) {
    const legal = legalMoves(game.state);
    const direction = legal[(game.state.random >>> 8) % legal.length] ?? 'up';
    game = reduce(reduce(game, { type: 'keepPlaying' }), { type: 'move', direction });
  }
  return game;
}
