import { availableParallelism } from 'node:os';
import type { Player } from './play.js';
import { playAll } from './pool.js';
import { tableHead, tableRow } from './report.js';

export interface SolverBenchOptions {
  /** Games for each player and board. 5×5, whose games are long, gets a fifth of them. Default 50. */
  readonly games?: number;
  /** The solver's time for a move. Default 2. */
  readonly timeMs?: number;
  /** Games played at once. Default: one for each core. */
  readonly jobs?: number;
  /** The square boards to play on, by their side. Default 4, 3 and 5. */
  readonly sides?: readonly number[];
  /** Games are seeded `<seed>-1`, `<seed>-2` and so on. Tune on others than the default, `bench`. */
  readonly seed?: string;
}

const PLAYERS: readonly Player[] = ['random', 'greedy', 'solver'];
/** On a board larger than 4×4, a good game can last for millions of moves. */
const LONG_GAME_MOVES = 10_000;

/** Plays seeded games, and prints a table of the solver's strength for each board. */
export async function benchSolver(options: SolverBenchOptions = {}): Promise<void> {
  const { games = 50, timeMs = 2, jobs = availableParallelism() } = options;
  const { sides = [4, 3, 5], seed = 'bench' } = options;
  for (const [name, count] of Object.entries({ games, jobs })) {
    if (Number.isInteger(count) && count >= 1) continue;
    throw new RangeError(`${name} must be an integer of 1 or more, not ${count}`);
  }

  for (const side of sides) {
    const long = side > 4;
    const length = long ? Math.ceil(games / 5) : games;
    const maxMoves = long ? LONG_GAME_MOVES : Infinity;
    const cap = long ? `, games stopped at ${maxMoves.toLocaleString('en-US')} moves` : '';
    console.log(`\n${side}×${side}, timeMs ${timeMs}, ${jobs} at a time${cap}\n\n${tableHead}`);
    for (const player of PLAYERS) {
      const seeds = Array.from({ length }, (_, index) => `${seed}-${index + 1}`);
      const matches = seeds.map((each) => ({ player, side, seed: each, timeMs, maxMoves }));
      console.log(tableRow(player, await playAll(matches, jobs)));
    }
  }
}
