import { createGame, legalMoves, reduce, toBoard, type Game, type GameOptions } from '@2048/core';
import { rankMoves } from '@2048/solver';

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

/** A game by a shallow search, in which every eighth move follows no plan. */
export function carelessGame(options: GameOptions, moves = Infinity): Game {
  let game = createGame(options);
  while (game.length < moves && !game.state.over) {
    game = game.length % 8 === 7 ? playOn(game, 1) : searchOn(game, 1, 1);
  }
  return game;
}

export function searchOn(start: Game, moves: number, depth: number): Game {
  let game = start;
  for (let count = 0; count < moves && !game.state.over; count++) {
    const [{ direction }] = rankMoves(toBoard(game.state), { depth });
    game = reduce(reduce(game, { type: 'keepPlaying' }), { type: 'move', direction });
  }
  return game;
}
