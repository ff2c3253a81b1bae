import { createRules, type Game, type Rules } from '@2048/core';
import { gameLabels } from '../labels/game.js';
import { bestAfter, bestKey, type BestScores } from './best-scores.js';
import { createShelf } from './shelf.js';
import type { GameStore, GameStoreOptions, StorageError } from './state.js';

const THROTTLE_MS = 400;

export interface Autosave {
  /** Takes up what another tab has saved, unless this one has changes of its own. */
  catchUp(): void;
  /** Saves soon, or when the page hides. */
  schedule(): void;
  connect(): () => void;
}

function describeRules(rules: Rules): string {
  return `${bestKey(rules)}-${rules.target}`;
}

/** Restores the store's game from storage, and keeps the two in step. */
export function createAutosave(
  { getState, setState }: GameStore,
  bests: BestScores,
  { storageKey, storage, rules }: GameStoreOptions & { storageKey: string },
): Autosave {
  const hostRules = describeRules(createRules(rules));
  const shelf = createShelf(() => storage ?? localStorage, storageKey, bests, hostRules);
  let unsaved = false;
  let heldByNewer = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function report(code: StorageError['code'], cause: unknown): void {
    if (getState().storageError?.code === code) return;
    const error = new Error(gameLabels[`storage.${code}`], { cause });
    setState({ storageError: Object.assign(error, { code }) });
  }

  /** When two tabs have both played, the longer game goes on and the other can be brought back. */
  function adopt(theirs: Game): void {
    const ours = getState().game;
    if (unsaved && ours.length > theirs.length) setState({ replaced: theirs });
    else
      setState({ game: theirs, cause: 'load', ...(unsaved && ours.length && { replaced: ours }) });
  }

  /** Returns whether it is safe to write. */
  function read(): boolean {
    try {
      const replaced = shelf.readReplaced();
      if (replaced !== undefined && !unsaved) setState({ replaced });

      const saved = shelf.readGame();
      if (saved) {
        heldByNewer = !saved.ok && saved.error.code === 'newer-version';
        if (saved.ok) adopt(saved.game);
        else report(heldByNewer ? 'newer' : 'unreadable', saved.error);
      }

      const { game, best: shown } = getState();
      shelf.readBest(bestKey(game.state.rules));
      const best = bestAfter(bests, game);
      if (best !== shown) setState({ best });
      return !heldByNewer;
    } catch (error) {
      report('blocked', error);
      return false;
    }
  }

  function flush(): void {
    watchHiding(false);
    if (!unsaved || !read()) return;
    const { game, replaced, storageError } = getState();
    try {
      shelf.write(game, replaced);
      unsaved = false;
      if (storageError) setState({ storageError: null });
    } catch (error) {
      report('full', error);
    }
  }

  function watchHiding(on: boolean): void {
    clearTimeout(timer);
    timer = on ? setTimeout(flush, THROTTLE_MS) : undefined;
    if (typeof window === 'undefined') return;
    const method = on ? 'addEventListener' : 'removeEventListener';
    window[method]('pagehide', flush);
    document[method]('visibilitychange', flush);
  }

  function catchUp(): void {
    if (!unsaved) read();
  }

  const fresh = getState().game;
  if (read() && rules && shelf.hasOtherRules()) {
    // The host has changed its rules since the game was saved. They take effect, and nothing is lost.
    const { game } = getState();
    if (describeRules(game.state.rules) !== hostRules) setState({ game: fresh, replaced: game });
    read();
  }

  return {
    catchUp,
    schedule() {
      unsaved = true;
      if (!timer) watchHiding(true);
    },
    connect() {
      window.addEventListener('storage', catchUp);
      catchUp();
      return () => {
        window.removeEventListener('storage', catchUp);
        flush();
      };
    },
  };
}
