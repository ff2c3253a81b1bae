import {
  createGame,
  largestTile,
  legalMoves,
  reduce,
  type Direction,
  type Game,
  type GameState,
  type Rules,
} from '@2048/core';

const HABIT: readonly Direction[] = ['down', 'left', 'right', 'up'];

function byHabit(state: GameState): Direction {
  const legal = legalMoves(state);
  return HABIT.find((direction) => legal.includes(direction)) ?? 'up';
}

function byWhim(state: GameState): Direction {
  const legal = legalMoves(state);
  return legal[(state.nextId + (state.random >>> 20)) % legal.length] ?? 'up';
}

function playBy(choose: typeof byHabit, seed: string, moves: number, rules: Partial<Rules>): Game {
  let game = createGame({ seed, rules });
  while (game.position < moves && !game.state.over) {
    game = reduce(game, { type: 'move', direction: choose(game.state) });
    game = reduce(game, { type: 'keepPlaying' });
  }
  return game;
}

/** Plays toward a corner, through any win, until the game ends or has made so many moves. */
export function play(seed: string, moves: number, rules: Partial<Rules> = {}): Game {
  return playBy(byHabit, seed, moves, rules);
}

/** Plays a large board with no habit at all, which can go on for a very long time. */
export function wander(moves: number, side = 10): Game {
  return playBy(byWhim, 'long', moves, { rows: side, cols: side });
}

/** The move that `play` would make next, and the game after it. */
export function nextMove(game: Game): [Direction, Game] {
  const direction = byHabit(game.state);
  return [direction, reduce(game, { type: 'move', direction })];
}

/** A game one move before its end. */
export function nearlyOver(seed: string, rules: Partial<Rules> = {}): Game {
  return play(seed, play(seed, Infinity, rules).position - 1, rules);
}

/** A game whose next move makes its first tile of this value. The board must be large enough for habit. */
export function justBefore(tile: number, seed: string, rules: Partial<Rules>): Game {
  let game = play(seed, 0, rules);
  for (;;) {
    const [, next] = nextMove(game);
    if (largestTile(next.state) === tile) return game;
    if (next.state.over) throw new Error(`The game ends before ${tile}.`);
    game = next;
  }
}
