import type { Action, Game } from '@2048/core';
import { gameLabels } from '../../labels/game.js';
import type { BestScores } from '../best-scores.js';
import { toSaved, withinLimit, without, type Saved } from '../earlier-games.js';
import type { StorageError } from '../state.js';
import { AsyncStorageError, type Entries } from './entries.js';
import { earlierGames, inStepWith, NO_GAME, reconcile } from './reconcile.js';
import type { Stored, Tab } from './reconcile.js';

/** How many of the player's actions the news of a conflict stays up for. */
const CONFLICT_SHOWN_FOR = 10;
/** Past this many unsaved actions, other tabs are left to parse the whole save. */
const MOST_ACTIONS = 1000;

/**
 * Keeps account of what this tab has done, and settles it with storage. It never changes the store:
 * it is handed the game, and answers with the game to go on with. Without entries, it is all in memory.
 */
export interface Autosave {
  noteAction(before: Game, action: Action, after: Game, by: Tab['changedBy']): void;
  /** `leaving` is the game to keep, if it is worth keeping. */
  noteReplacement(leaving: Game | null, next: Game): void;
  noteForgotten(game: Game): void;
  /** Reads storage, and writes nothing. */
  catchUp(game: Game): Game;
  /** Reads storage, and then writes whatever it lacks. */
  save(game: Game): Game;
  hasUnsaved(): boolean;
  earlier(): Saved[];
  news(): { storageError: StorageError | null; conflict: boolean };
}

export function createAutosave(entries: Entries | undefined, bests: BestScores): Autosave {
  let tab = inStepWith(NO_GAME);
  let stored: Stored = { current: NO_GAME, foreign: false, earlier: [] };
  /** The actions since `tab.base`, and the game that they lead to. They are stored for other tabs. */
  let trail: { game?: Game | null; actions: Action[] } = { actions: [] };
  let unsaved = false;
  /** Storage could be read when it was last tried, and held no game of a newer release. */
  let writable = false;
  let storageError: StorageError | null = null;
  let conflictShownFor = 0;

  const earlier = (): Saved[] => earlierGames(tab, stored);

  function report(code: StorageError['code'], cause: unknown): void {
    if (cause instanceof AsyncStorageError) throw cause;
    if (storageError?.code === code) return;
    storageError = Object.assign(new Error(gameLabels[`storage.${code}`], { cause }), { code });
  }

  function setTab(next: Tab): void {
    if (next.base !== tab.base) trail = { game: next.base.game, actions: [] };
    tab = next;
  }

  /** Takes a game off this tab's own lists, and returns what must be taken off the stored list. */
  function unlist(game: Game): Saved[] {
    const { save } = toSaved(game);
    const copies = earlier().filter((saved) => saved.game === game || saved.save === save);
    const { setAside, overruled } = tab;
    tab = { ...tab, setAside: without(setAside, copies), overruled: without(overruled, copies) };
    unsaved = true;
    return entries ? copies : [];
  }

  function catchUp(ours: Game): Game {
    if (!entries) return ours;
    try {
      const { refusal, ...reading } = entries.read();
      const { game, tab: next, conflict } = reconcile(ours, tab, reading);
      writable = refusal?.code !== 'newer-version';
      if (refusal && reading.current !== stored.current)
        report(writable ? 'unreadable' : 'newer', refusal);
      stored = reading;
      setTab(next);
      if (conflict) conflictShownFor = CONFLICT_SHOWN_FOR;
      return game;
    } catch (error) {
      writable = false;
      report('blocked', error);
      return ours;
    }
  }

  function save(ours: Game): Game {
    if (!unsaved) return ours;
    const game = catchUp(ours);
    if (!entries || !writable) return game;
    const current = toSaved(game);
    const kept = earlier();
    const trailIsWhole = trail.game === game && stored.current.save === tab.base.save;
    const actions = trailIsWhole ? trail.actions : undefined;
    try {
      const continued = [tab.base, ...tab.takenUp];
      entries.write({ current, actions, earlier: kept, continued });
      stored = { current, foreign: false, earlier: kept };
      setTab(inStepWith(current));
      bests.write();
      unsaved = false;
      storageError = null;
    } catch (error) {
      report('full', error);
    }
    return game;
  }

  return {
    catchUp,
    save,
    earlier,
    hasUnsaved: () => unsaved,
    news: () => ({ storageError, conflict: conflictShownFor > 0 }),

    noteAction(before, action, after, by) {
      if (trail.game === before && trail.actions.length < MOST_ACTIONS) {
        trail.game = after;
        trail.actions.push(action);
      }
      tab = { ...tab, changedBy: by };
      unsaved = true;
      conflictShownFor--;
    },

    noteReplacement(leaving, next) {
      const takenUp = [...unlist(next), ...tab.takenUp];
      const setAside = leaving ? withinLimit([toSaved(leaving), ...tab.setAside]) : tab.setAside;
      tab = { ...tab, changedBy: 'player', takenUp, setAside };
      conflictShownFor = 0;
    },

    noteForgotten(game) {
      const forgotten = [...unlist(game), ...tab.forgotten];
      tab = { ...tab, forgotten };
    },
  };
}
