import { createGame, reduce, type Game } from '@2048/react';

// prettier-ignore
export const MID_GAME: Game = createGame({ seed: 'mid-game', score: 7284, board: [
  [  0,   2,  0,  0],
  [  4,   0,  2,  2],
  [  8,  16,  8,  4],
  [512, 256, 64, 32],
] });

// prettier-ignore
export const FULL_BUT_MOVABLE: Game = createGame({ seed: 'full', score: 12640, board: [
  [  2,  16,   8, 32],
  [ 64, 128, 256,  8],
  [  8,  16,  32, 64],
  [128, 256, 512, 64],
] });

/** A move to the left wins. */
// prettier-ignore
export const NEARLY_WON: Game = createGame({ seed: 'won', score: 18320, board: [
  [   2,    0,  0, 0],
  [   8,    4,  0, 0],
  [  64,   32,  8, 2],
  [1024, 1024, 16, 4],
] });

export const WON: Game = reduce(NEARLY_WON, { type: 'move', direction: 'left' });

// prettier-ignore
export const LOST: Game = createGame({ seed: 'lost', score: 6108, board: [
  [  2,   4,  8,  2],
  [ 16,  32,  4,  8],
  [ 32,  64, 16,  2],
  [512, 128, 32, 16],
] });

/** A game after some moves of a plain strategy: into the bottom left corner. */
export function playedFor(moves: number, rows: number, cols: number): Game {
  let game = createGame({ seed: 'corner', rules: { rows, cols } });
  for (let turn = 0; turn < moves; turn++) {
    game = reduce(game, { type: 'move', direction: turn % 2 ? 'left' : 'down' });
    if (turn % 16 === 0) game = reduce(game, { type: 'move', direction: 'right' });
    game = reduce(game, { type: 'keepPlaying' });
  }
  return game;
}
