import { legalMoves, toBoard, type Board, type Direction } from '@2048/core';
import { priceMoves, type PricedMove } from '@2048/solver';
import { describe, expect, test } from 'vitest';
import { begin, hintFor, play, type Attempt } from '../src/features/learn/attempt.js';
import { LESSONS } from '../src/features/learn/lessons.js';
import type { Step } from '../src/features/learn/step.js';
import { LESSON_IDS } from '../src/games/lessons.js';
import { hintedMoves } from './lessons.js';

/** The lessons' boards are healthy, so a mistake takes longer to tell than in a review. */
const HORIZON = 300;

const steps = LESSON_IDS.flatMap((id) => LESSONS[id].steps);

function after(step: Step, moves: readonly Direction[]): Attempt {
  return moves.reduce((attempt, move) => play(step, attempt, move), begin(step));
}

function hasFailed({ status }: Attempt): boolean {
  return status !== 'playing' && status !== 'passed';
}

/** How far one move is ahead of another, in standard errors. */
function lead(one?: PricedMove, other?: PricedMove): number {
  if (!one || !other) throw new Error('The move is not legal.');
  return (one.chance - other.chance) / Math.hypot(one.error, other.error);
}

/** How far the taught move is ahead of the tempting one, and behind the best. Only a close call is played out at length. */
function leadsOf(board: Board, taught?: Direction, tempting?: Direction, playOuts = 125) {
  const prices = priceMoves(board, { playOuts, horizon: HORIZON });
  const priceOf = (move?: Direction) => prices.find(({ direction }) => direction === move);
  const ahead = lead(priceOf(taught), priceOf(tempting));
  const behind = lead(prices[0], priceOf(taught));
  // An early look needs a wider lead, since three looks give luck three chances.
  if (playOuts === 2000 || (ahead > 2.3 && behind < 1)) return { ahead, behind };
  return leadsOf(board, taught, tempting, 4 * playOuts);
}

test.each(LESSON_IDS)('%s has three to five steps, each named after it', (id) => {
  const names = LESSONS[id].steps.map((step) => step.id);
  expect([3, 4, 5]).toContain(new Set(names).size);
  expect(names.filter((name) => !name.startsWith(`${id}/`))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
});

describe.each(steps)('$id', (step) => {
  const choice = after(step, step.tempting.moves.slice(0, -1));
  const tempting = step.tempting.moves.at(-1);

  test('following the hints passes it', () => {
    expect(after(step, hintedMoves(step)).status).toBe('passed');
  });

  test('its tempting move fails', () => {
    expect(choice.status).toBe('playing');
    expect(hasFailed(after(step, step.tempting.moves))).toBe(true);
  });

  test('play-outs put the taught move ahead of the tempting one, and no other clearly ahead of it', () => {
    const { ahead, behind } = leadsOf(toBoard(choice.game.state), hintFor(step, choice), tempting);
    expect(ahead).toBeGreaterThan(2);
    expect(behind).toBeLessThan(2);
  });
});

describe('an attempt', () => {
  const [, twoMoves] = LESSONS.corner.steps;
  const [straightBack] = LESSONS.regain.steps;
  const [block] = LESSONS.forced.steps;

  test('takes no blocked move, and none once it is over', () => {
    const start = begin(straightBack);
    expect(play(straightBack, start, 'left')).toBe(start);
    const passed = after(straightBack, ['up', 'down']);
    expect(play(straightBack, passed, 'up')).toBe(passed);
  });

  test('fails for leaving the corner by choice, but not when forced to', () => {
    expect(twoMoves && after(twoMoves, ['up']).status).toBe('corner');
    expect(after(straightBack, ['up']).status).toBe('playing');
  });

  test('fails at the move that dooms it, with the given tile on the board', () => {
    const { status, game } = after(block, ['down']);
    expect(status).toBe('moves');
    expect(legalMoves(game.state)).toEqual(['up']);
  });
});
