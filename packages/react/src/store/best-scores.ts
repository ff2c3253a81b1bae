import { ruleSetName, type Game } from '@2048/core';
import type { ScopedStorage } from './storage/scoped-storage.js';

const BEST = ':best:v1:';

/** The best score of each rule set. None ever falls. */
export interface BestScores {
  /** Raises the best for a game's rules by its score, if that is the player's own, and returns it. */
  count(game: Game): number;
  /** Takes in the stored best for a game's rules, if storage can be read. */
  read(game: Game): void;
  /** Throws if storage does. */
  write(): void;
}

export function createBestScores(storage: ScopedStorage | undefined): BestScores {
  const bests = new Map<string, number>();

  function raise(name: string, score: number): number {
    const best = Math.max(bests.get(name) ?? 0, Number.isFinite(score) ? score : 0);
    bests.set(name, best);
    return best;
  }

  const raiseToStored = (name: string): number => raise(name, Number(storage?.get(BEST + name)));

  return {
    count: ({ state, custom, assisted }) =>
      raise(ruleSetName(state.rules), custom || assisted ? 0 : state.score),
    read({ state }) {
      try {
        raiseToStored(ruleSetName(state.rules));
      } catch {
        // Reading the game reports blocked storage.
      }
    },
    write() {
      for (const name of bests.keys()) {
        const best = raiseToStored(name);
        if (best > 0) storage?.set(BEST + name, `${best}`);
      }
    },
  };
}
