import { ruleSetName, type Game } from '@2048/core';
import type { Entries } from './storage/entries.js';

/** The best score of each rule set. None ever falls. */
export interface BestScores {
  /** Counts a game, if it is the player's own work, and returns the best for its rules. */
  count(game: Game): number;
  /** Takes up the stored best for a game's rules. */
  read(entries: Entries, game: Game): void;
  write(entries: Entries): void;
}

export function createBestScores(): BestScores {
  const bests = new Map<string, number>();

  function raise(name: string, score: number): number {
    const best = Math.max(bests.get(name) ?? 0, Number.isFinite(score) ? score : 0);
    bests.set(name, best);
    return best;
  }

  const read = (entries: Entries, name: string): number =>
    raise(name, Number(entries.get(`:best:v1:${name}`)));

  return {
    count: ({ state, custom, assisted }) =>
      raise(ruleSetName(state.rules), custom || assisted ? 0 : state.score),
    read: (entries, game) => void read(entries, ruleSetName(game.state.rules)),
    write(entries) {
      for (const name of bests.keys()) {
        const best = read(entries, name);
        if (best > 0) entries.set(`:best:v1:${name}`, `${best}`);
      }
    },
  };
}
