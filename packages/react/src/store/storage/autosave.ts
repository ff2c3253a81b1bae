import { gameLabels } from '../../labels/game.js';
import { isOutdated, toAsked } from '../asked.js';
import type { BestScores } from '../best-scores.js';
import { arrange, mayPlay, toList } from '../records/earlier-games.js';
import type { StorageError } from '../state.js';
import { CONFLICT_SHOWN_FOR, type Tab } from '../tab.js';
import { createEntries, type Stored } from './entries.js';
import { follow, isListed, merge, wasConflict } from './reconcile.js';
import { AsyncStorageError, type ScopedStorage } from './scoped-storage.js';

/** Past this many unsaved actions, other tabs are left to parse the whole save. */
const MOST_ACTIONS = 1000;

export interface Autosave {
  /** Takes in what other tabs have stored, and writes nothing. */
  read(): void;
  /** Writes whatever storage lacks. Call `read` just before. */
  write(): void;
}

export function createAutosave(storage: ScopedStorage, tab: Tab, bests: BestScores): Autosave {
  const entries = createEntries(storage);
  let stored: Stored | undefined;
  /** Storage could be read when it was last tried, and held no game of a newer release. */
  let writable = false;

  function report(code: StorageError['code'], cause: unknown): void {
    if (cause instanceof AsyncStorageError) throw cause;
    if (tab.storageError?.code === code) return;
    tab.storageError = Object.assign(new Error(gameLabels[`storage.${code}`], { cause }), { code });
  }

  function takeIn(news: Stored): void {
    const { record, earlier } = news;
    const ours = tab.games;
    const bothChanged = tab.unsaved === 'games' || !!news.lacksOurWrite;
    if (
      !record ||
      !mayPlay(tab.user, record) ||
      isOutdated(record.game, news, toAsked(tab.rules, tab.seed))
    ) {
      const others = [...toList(record), ...(bothChanged ? ours.earlier : []), ...earlier];
      tab.games = arrange(ours.record, others);
    } else {
      const theirs = { record, earlier };
      tab.games = bothChanged ? merge(ours, !!tab.byProgram, theirs) : follow(ours, theirs);
      if (wasConflict(ours, theirs, bothChanged, tab.games)) tab.conflictFor = CONFLICT_SHOWN_FOR;
    }

    const { games } = tab;
    const isStored = games.record.game === record?.game;
    tab.actions = isStored ? [] : undefined;
    if (bothChanged && record) {
      const lacks = !isStored || games.earlier.some(({ save }) => !isListed(news, save));
      tab.unsaved = lacks ? 'games' : undefined;
    }
  }

  return {
    read() {
      try {
        const news = entries.read();
        writable = news.refusal?.code !== 'newer-version';
        if (news === stored) return;
        stored = news;
        if (news.refusal) report(writable ? 'unreadable' : 'newer', news.refusal);
        takeIn(news);
      } catch (error) {
        writable = false;
        report('blocked', error);
      }
    },

    write() {
      if (!tab.unsaved || !writable) return;
      const asked = toAsked(tab.rules, tab.seed ?? stored?.seed);
      const actions = tab.actions?.[MOST_ACTIONS] ? undefined : tab.actions;
      try {
        stored = entries.write(tab.games, asked, actions);
        tab.actions = [];
        bests.write();
        tab.unsaved = undefined;
        tab.storageError = null;
      } catch (error) {
        tab.actions = undefined;
        report('full', error);
      }
    },
  };
}
