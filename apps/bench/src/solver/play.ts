import { createGame, isFinished, reduce, type Game, type Rules } from '@2048/core';
import { players, type Chooser, type Player } from './players.js';
import { onProcessorTime } from './processor-time.js';

/** One game to be played. */
export interface Match {
  readonly player: Player;
  readonly seed: string;
  readonly rules: Partial<Rules>;
}

export function play({ player, seed, rules }: Match): Game {
  return playWith(players[player], seed, rules);
}

/** Plays on past a win, to the game's end. */
export function playWith(choose: Chooser, seed: string, rules: Partial<Rules> = {}): Game {
  return onProcessorTime(() => {
    let game = createGame({ seed, rules });
    while (!isFinished(game)) {
      if (game.status === 'won') game = reduce(game, { type: 'keepPlaying' });
      const direction = choose(game.state, seed);
      const next = direction ? reduce(game, { type: 'move', direction }) : game;
      if (next === game) throw new Error(`No legal move was chosen in game ${seed}`);
      game = next;
    }
    return game;
  });
}

/** Games seeded `bench-1`, `bench-2` and so on. The tuner plays others. */
export function matchesOf(player: Player, games: number, rules: Partial<Rules>): Match[] {
  return Array.from({ length: games }, (_, index) => ({
    player,
    seed: `bench-${index + 1}`,
    rules,
  }));
}
