import { ruleSetName, type Game } from '@2048/core';
import type { ScopedStorage } from './storage/scoped-storage.js';

const BEST = ':best:v1:';

/** The best score of each rule set. None ever falls. A user has their own, and shares the guests'. */
export interface BestScores {
  /** Raises the best for a game's rules by its score, if that is the player's own, and returns it. */
  count(game: Game, user?: string): number;
  /** Takes in the stored best for a game's rules, if storage can be read. */
  read(game: Game, user?: string): void;
  /** Throws if storage does. */
  write(): void;
}

/** The name of the guests' best, and of the player's. */
function namesOf({ state }: Game, user?: string): [string, string] {
  const name = ruleSetName(state.rules);
  return [name, user ? `${name}:${user}` : name];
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
    count(game, user) {
      const [guests, own] = namesOf(game, user);
      const score = game.custom || game.assisted ? 0 : game.state.score;
      return Math.max(raise(guests, 0), raise(own, score));
    },
    read(game, user) {
      try {
        namesOf(game, user).forEach(raiseToStored);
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
