import { parseGame, serializeGame, type Game, type Result } from '@2048/core';
import { raiseBest, type BestScores } from './best-scores.js';
import type { GameStorage } from './state.js';

/** One game's entries in storage, as docs/saves.md lists them. Every method throws if storage does. */
export interface Shelf {
  /** The saved game, unless it is the one that this shelf last read or wrote. */
  readGame(): Result | undefined;
  /** The replaced game likewise, or null if there is no longer one. */
  readReplaced(): Game | null | undefined;
  readBest(key: string): void;
  /** Whether the host asked for other rules when the game was saved. */
  hasOtherRules(): boolean;
  write(game: Game, replaced: Game | null): void;
}

export function createShelf(
  storage: () => GameStorage,
  storageKey: string,
  bests: BestScores,
  hostRules: string,
): Shelf {
  const seen = new Map<string, string>();
  let unreadable = '';
  let savedReplaced: Game | null = null;

  const get = (suffix: string): string => storage().getItem(storageKey + suffix) ?? '';

  function set(suffix: string, text: string): void {
    if (get(suffix) !== text) storage().setItem(storageKey + suffix, text);
    seen.set(suffix, text);
  }

  function getIfChanged(suffix: string): string | undefined {
    const text = get(suffix);
    if (text === (seen.get(suffix) ?? '')) return undefined;
    seen.set(suffix, text);
    return text;
  }

  const readBest = (key: string): number => raiseBest(bests, key, Number(get(`:best:v1:${key}`)));

  function keepUnreadable(): void {
    let copy = 1;
    while (!['', unreadable].includes(get(`:unreadable:${copy}`))) copy++;
    set(`:unreadable:${copy}`, unreadable);
    unreadable = '';
  }

  return {
    readBest,
    hasOtherRules: () => !['', hostRules].includes(get(':rules:v1')),

    readGame() {
      const text = getIfChanged('');
      if (!text) return undefined;
      const result = parseGame(text);
      unreadable = result.ok ? '' : text;
      return result;
    },

    readReplaced() {
      const text = getIfChanged(':replaced');
      if (text === undefined) return undefined;
      const result = parseGame(text);
      savedReplaced = result.ok ? result.game : null;
      return savedReplaced;
    },

    write(game, replaced) {
      if (unreadable) keepUnreadable();
      set('', serializeGame(game));
      for (const key of bests.keys())
        if (readBest(key)) set(`:best:v1:${key}`, `${bests.get(key)}`);
      if (replaced !== savedReplaced) set(':replaced', replaced ? serializeGame(replaced) : '');
      savedReplaced = replaced;
      set(':rules:v1', hostRules);
    },
  };
}
