import type { Action, Game, Rules } from '@2048/core';
import { gameLabels } from '../../labels/game.js';
import type { BestScores } from '../best-scores.js';
import { toSaved, withinLimit, without, type Saved } from '../earlier-games.js';
import type { StorageError } from '../state.js';
import { AsyncStorageError, type Entries } from './entries.js';
import { earlierGames, inStepWith, NO_GAME, reconcile } from './reconcile.js';
import type { Stored, Tab } from './reconcile.js';

/** How many of the player's actions the news of a conflict stays up for. */
const CONFLICT_SHOWN_FOR = 10;
/** Past this many, the whole save is the shorter way to tell another tab. */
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
  catchUp(game: Game, hostRules: Rules): Game;
  /** Reads storage, and then writes whatever it lacks. */
  save(game: Game, hostRules: Rules): Game;
  hasUnsaved(): boolean;
  earlier(): Saved[];
  news(): { storageError: StorageError | null; conflict: boolean };
}

export function createAutosave(entries: Entries | undefined, bests: BestScores): Autosave {
  let tab = inStepWith(NO_GAME);
  let stored: Stored = { current: NO_GAME, foreign: false, earlier: [] };
  /** The actions since the stored game, and the game that they lead to. Other tabs follow by them. */
  let trail: { game?: Game | null; actions: Action[] } = { actions: [] };
  let unsaved = false;
  let writable = false;
  let storageError: StorageError | null = null;
  let conflictShownFor = 0;

  const earlier = (): Saved[] => earlierGames(tab, stored);

  function report(code: StorageError['code'], cause: unknown): void {
    if (cause instanceof AsyncStorageError) throw cause;
    if (storageError?.code === code) return;
    storageError = Object.assign(new Error(gameLabels[`storage.${code}`], { cause }), { code });
  }

  function advance(next: Tab): void {
    if (next.base !== tab.base) trail = { game: next.base.game, actions: [] };
    tab = next;
  }

  /** Takes a game off the list, and returns the copies of it that storage still has to lose. */
  function unlist(game: Game): Saved[] {
    const { save } = toSaved(game);
    const copies = earlier().filter((saved) => saved.game === game || saved.save === save);
    const { setAside, overruled } = tab;
    tab = { ...tab, setAside: without(setAside, copies), overruled: without(overruled, copies) };
    unsaved = true;
    return entries ? copies : [];
  }

  function catchUp(ours: Game, hostRules: Rules): Game {
    if (!entries) return ours;
    try {
      const { refusal, ...reading } = entries.read(hostRules);
      const { game, tab: next, conflict } = reconcile(ours, tab, reading);
      bests.read(entries, game);
      writable = refusal?.code !== 'newer-version';
      if (refusal && reading.current !== stored.current)
        report(writable ? 'unreadable' : 'newer', refusal);
      stored = reading;
      advance(next);
      if (conflict) conflictShownFor = CONFLICT_SHOWN_FOR;
      return game;
    } catch (error) {
      writable = false;
      report('blocked', error);
      return ours;
    }
  }

  function save(ours: Game, hostRules: Rules): Game {
    if (!unsaved) return ours;
    const game = catchUp(ours, hostRules);
    if (!entries || !writable) return game;
    const current = toSaved(game);
    const kept = earlier();
    const followable = trail.game === game && stored.current.save === tab.base.save;
    const actions = followable ? trail.actions : undefined;
    try {
      const continued = [tab.base, ...tab.takenUp];
      entries.write({ current, actions, earlier: kept, continued }, hostRules);
      stored = { current, foreign: false, earlier: kept };
      advance(inStepWith(current));
      bests.write(entries);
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
