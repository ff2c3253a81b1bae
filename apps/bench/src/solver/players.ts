import { createHash } from 'node:crypto';
import { legalMoves, step, toBoard, type Direction, type GameState } from '@2048/core';
import { rankMoves, type RankOptions } from '@2048/solver';
import { amateurMove, createDice } from './amateur.js';

/** Chooses a move. The seed is for a player's own dice, so that a run can be repeated. */
export type Chooser = (state: GameState, seed: string) => Direction | undefined;

/** The solver's time for a move. */
export const TIME_MS = 2;
const CORNER_ORDER: readonly Direction[] = ['left', 'down', 'right', 'up'];

function roll(name: string, state: GameState, sides: number): number {
  return createHash('sha256').update(`${name}/${state.moveCount}`).digest().readUInt32BE() % sides;
}

function anyOf(directions: Direction[], state: GameState, seed: string): Direction | undefined {
  return directions[roll(seed, state, directions.length)];
}

/** The moves that score the most at once. */
function richestMoves(state: GameState): Direction[] {
  const moves = legalMoves(state);
  const scores = moves.map((direction) => step(state, direction).score);
  return moves.filter((_, index) => scores[index] === Math.max(...scores));
}

function searching(options: RankOptions): Chooser {
  return (state) => rankMoves(toBoard(state), options)[0]?.direction;
}

const random: Chooser = (state, seed) => anyOf(legalMoves(state), state, seed);
const depth1 = searching({ depth: 1 });

/** A player that makes one move in `oneIn` at random. */
export function slipping(choose: Chooser, oneIn: number): Chooser {
  return (state, seed) => (roll(`${seed}/slip`, state, oneIn) === 0 ? random : choose)(state, seed);
}

/** The amateur of `amateur.ts`, with its own rate of slips or another. */
export function amateur(slips?: number): Chooser {
  return (state, seed) =>
    amateurMove(toBoard(state).flat(), createDice(roll(seed, state, 2 ** 31)), slips);
}

/** From the weakest to the strongest. */
export const players = {
  random,
  greedy: (state, seed) => anyOf(richestMoves(state), state, seed),
  corner: (state) => CORNER_ORDER.find((direction) => step(state, direction) !== state),
  careless: slipping(depth1, 10),
  'depth 1': depth1,
  'depth 2': searching({ depth: 2 }),
  solver: searching({ timeMs: TIME_MS }),
} satisfies Record<string, Chooser>;

export type Player = keyof typeof players;
