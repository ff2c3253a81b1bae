import type { Direction, Turn } from '@2048/core';
import { recordPlayOuts, type Trial } from './trial.js';

/** Two play-outs of one length and the same luck. The one after `played` ends in a loss. */
export interface Example {
  readonly played: readonly Turn[];
  readonly best: readonly Turn[];
}

/** Of the pairs in which only `best` lasts, the one that is decided soonest. Null if there is none. */
export function findExample(trial: Trial, best: Direction): Example | null {
  const afterBest = recordPlayOuts({ ...trial, move: best });
  const examples = recordPlayOuts(trial).flatMap(({ lasted, turns }, index) => {
    const other = afterBest[index];
    return !lasted && other?.lasted
      ? [{ played: turns, best: other.turns.slice(0, turns.length) }]
      : [];
  });
  return examples.sort((one, other) => one.played.length - other.played.length)[0] ?? null;
}
