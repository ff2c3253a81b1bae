import { createHash } from 'node:crypto';
import { createGame, legalMoves, step, toBoard } from '@2048/core';
import type { Direction, GameState } from '@2048/core';
import { rankMoves } from '@2048/solver';

export type Player = 'random' | 'greedy' | 'solver';

/** One game to be played. */
export interface Match {
  readonly player: Player;
  readonly side: number;
  readonly seed: string;
  readonly timeMs: number;
  readonly maxMoves: number;
}

export interface Outcome {
  readonly score: number;
  readonly topTile: number;
  readonly moves: number;
  /** It was stopped at `maxMoves`. */
  readonly capped: boolean;
  /** Wall time spent choosing moves. */
  readonly thinkingMs: number;
  /** Processor time for the whole game. Well under `thinkingMs`, it shows a busy machine. */
  readonly cpuMs: number;
}

type Chooser = (state: GameState) => Direction | undefined;

/** Picks by a hash of the seed and the move count, so that a run can be repeated. */
function pickAtRandom(
  directions: Direction[],
  seed: string,
  state: GameState,
): Direction | undefined {
  const draw = createHash('sha256').update(`${seed}/${state.moveCount}`).digest().readUInt32BE();
  return directions[draw % directions.length];
}

/** The moves that score the most at once. */
function richestMoves(state: GameState): Direction[] {
  const moves = legalMoves(state);
  const scores = moves.map((direction) => step(state, direction).score);
  return moves.filter((_, index) => scores[index] === Math.max(...scores));
}

export function play({ player, side, seed, timeMs, maxMoves }: Match): Outcome {
  const choosers: Record<Player, Chooser> = {
    random: (state) => pickAtRandom(legalMoves(state), seed, state),
    greedy: (state) => pickAtRandom(richestMoves(state), seed, state),
    solver: (state) => rankMoves(toBoard(state), { timeMs })[0]?.direction,
  };
  let { state } = createGame({ seed, rules: { rows: side, cols: side } });
  let thinkingMs = 0;
  const cpuBefore = process.cpuUsage();
  while (!state.over && state.moveCount < maxMoves) {
    const start = performance.now();
    const direction = choosers[player](state);
    thinkingMs += performance.now() - start;
    const next = direction ? step(state, direction) : state;
    if (next === state) throw new Error(`${player} chose no legal move in game ${seed}`);
    state = next;
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    score: state.score,
    topTile: Math.max(...toBoard(state).flat()),
    moves: state.moveCount,
    capped: !state.over,
    thinkingMs,
    cpuMs: (user + system) / 1000,
  };
}
