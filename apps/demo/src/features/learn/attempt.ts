// The rules of a lesson's step. An attempt at one is an ordinary game, begun on the step's board.

import {
  createGame,
  largestTile,
  legalMoves,
  reduce,
  step as playMove,
  toBoard,
  type Direction,
  type Game,
  type GameState,
} from '@2048/core';
import { rankMoves } from '@2048/solver';
import type { Step } from './step.js';

/** Bottom left. */
const CORNER = 12;

const HINT_DEPTH = 3;

/** `corner`: it was given up. `moves`: those that are left cannot reach the goal. `stuck`: none is legal. */
type Failure = 'corner' | 'moves' | 'stuck';

export interface Attempt {
  readonly game: Game;
  readonly moves: readonly Direction[];
  readonly status: 'playing' | 'passed' | Failure;
}

export function begin({ id, board }: Step): Attempt {
  return { game: createGame({ seed: id, board }), moves: [], status: 'playing' };
}

function holdsCorner(state: GameState): boolean {
  return state.cells[CORNER]?.value === largestTile(state);
}

function isLocked({ cells }: GameState): boolean {
  return cells.slice(CORNER).every((tile, at, row) => tile && tile.value !== row[at + 1]?.value);
}

function meetsGoal({ goal, moves }: Step, state: GameState): boolean {
  switch (goal.kind) {
    case 'make':
      return state.lastMove?.merges.some(({ tile }) => tile.value === goal.tile) ?? false;
    case 'corner':
      return holdsCorner(state);
    case 'lock':
      return holdsCorner(state) && isLocked(state);
    case 'hold':
      return state.moveCount === moves;
  }
}

/** Whether the player holds the corner, and has a move that keeps it. */
function canKeepCorner(state: GameState): boolean {
  const keeps = (direction: Direction): boolean => holdsCorner(playMove(state, direction));
  return holdsCorner(state) && legalMoves(state).some(keeps);
}

function statusOf(step: Step, before: GameState, after: GameState): Attempt['status'] {
  if (after.won) return 'passed';
  const mustKeepCorner = step.goal.kind === 'hold' || canKeepCorner(before);
  if (mustKeepCorner && !holdsCorner(after)) return 'corner';
  if (meetsGoal(step, after)) return 'passed';
  if (after.over) return 'stuck';
  return after.moveCount === step.moves ? 'moves' : 'playing';
}

/** The attempt after a legal move, with no look ahead. */
function advance(step: Step, { game, moves }: Attempt, direction: Direction): Attempt {
  const cell = step.twos?.[moves.length];
  const spawn = cell === undefined ? undefined : { cell, value: 2 };
  const given = reduce(game, { type: 'move', direction, spawn });
  const next = given === game ? reduce(game, { type: 'move', direction }) : given;
  const status = statusOf(step, game.state, next.state);
  return { game: next, moves: [...moves, direction], status };
}

function sequels(step: Step, attempt: Attempt): Attempt[] {
  return legalMoves(attempt.game.state).map((direction) => advance(step, attempt, direction));
}

/** Tries every line, so it is only for a step with a limit on its moves. */
function canPass(step: Step, attempt: Attempt): boolean {
  if (attempt.status !== 'playing') return attempt.status === 'passed';
  return sequels(step, attempt).some((next) => canPass(step, next));
}

/** The attempt after a move. It fails as soon as it cannot pass, so that the player hears of it at once. */
export function play(step: Step, attempt: Attempt, direction: Direction): Attempt {
  const isLegal = legalMoves(attempt.game.state).includes(direction);
  if (attempt.status !== 'playing' || !isLegal) return attempt;
  const next = advance(step, attempt, direction);
  const isLost = next.status === 'playing' && step.moves !== undefined && !canPass(step, next);
  return isLost ? { ...next, status: 'moves' } : next;
}

/** The strongest move that does not fail. */
export function hintFor(step: Step, attempt: Attempt): Direction | undefined {
  const ranked = rankMoves(toBoard(attempt.game.state), { depth: HINT_DEPTH });
  const directions = ranked.map(({ direction }) => direction);
  const leadingTo = (status: Attempt['status']): Direction | undefined =>
    directions.find((direction) => play(step, attempt, direction).status === status);
  return leadingTo('passed') ?? leadingTo('playing');
}
