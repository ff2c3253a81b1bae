import type { Game, Rules } from '@2048/core';

/** The best score of each size and rule set, by `bestKey`. */
export type BestScores = Map<string, number>;

/** The target is left out, since it does not change what a game can score. */
export function bestKey({ rows, cols, fourChance, scoring }: Rules): string {
  return `${rows}x${cols}-${fourChance}-${scoring}`;
}

/** Counts a score toward the best, which never falls. Anything but a finite number counts as 0. */
export function raiseBest(bests: BestScores, key: string, score: number): number {
  const best = Math.max(bests.get(key) ?? 0, Number.isFinite(score) ? score : 0);
  bests.set(key, best);
  return best;
}

/** Counts a game toward the best, if it is the player's own work. */
export function bestAfter(bests: BestScores, { state, custom, assisted }: Game): number {
  return raiseBest(bests, bestKey(state.rules), custom || assisted ? 0 : state.score);
}
