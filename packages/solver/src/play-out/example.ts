import type { Direction, Turn } from '@2048/core';
import { playOut, prepare, type Trial } from './trial.js';

/** Two play-outs of one length and the same luck. The one after `played` ends in a loss. */
export interface Example {
  readonly played: readonly Turn[];
  readonly best: readonly Turn[];
}

/** Of the pairs in which only `best` lasts, the one that is decided soonest. Null if there is none. */
export function findExample(trial: Trial, best: Direction): Example | null {
  const [afterPlayed, afterBest] = [prepare(trial), prepare({ ...trial, move: best })];
  let example: Example | null = null;
  for (let index = 0; index < trial.playOuts; index++) {
    const played: Turn[] = [];
    if (playOut(afterPlayed, index, played) === 'lasted') continue;
    if (example && played.length >= example.played.length) continue;
    const turns: Turn[] = [];
    if (playOut(afterBest, index, turns) === 'lasted')
      example = { played, best: turns.slice(0, played.length) };
  }
  return example;
}
