import type { Direction } from '@2048/core';
import { begin, hintFor, play } from '../src/features/learn/attempt.js';
import type { Step } from '../src/features/learn/step.js';

/** The moves of a player who takes every hint. */
export function hintedMoves(step: Step): readonly Direction[] {
  let attempt = begin(step);
  while (attempt.status === 'playing') {
    const hint = hintFor(step, attempt);
    if (!hint) break;
    attempt = play(step, attempt, hint);
  }
  return attempt.moves;
}
