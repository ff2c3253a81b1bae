import { ruleSetName, type Action, type Game, type Rules, type Seed } from '@2048/core';
import { gameLabels } from '../../labels/game.js';
import type { BestScores } from '../best-scores.js';
import { join } from '../records/earlier-games.js';
import type { StorageError } from '../state.js';
import { arrange, mayPlay, type Tab } from '../tab.js';
import { createEntries, NOTHING_STORED, type Stored } from './entries.js';
import { reconcile, storageLacks } from './reconcile.js';
import { AsyncStorageError, type ScopedStorage } from './scoped-storage.js';

/** Past this many unsaved actions, other tabs are left to parse the whole save. */
const MOST_ACTIONS = 1000;

/** What the host asks for now. */
export interface Host {
  rules: Rules;
  seed?: Seed;
}

/** Keeps a tab and storage in step. It never changes the store: it answers with the tab to go on with. */
export interface Autosave {
  /** Takes in what other tabs have stored, and writes nothing. */
  read(tab: Tab): Tab;
  /** Writes whatever storage lacks. Call `read` just before. */
  write(tab: Tab): Tab;
  noteAction(before: Game, action: Action, after: Game): void;
}

function describeRules(rules: Rules): string {
  return `${ruleSetName(rules)}-${rules.target}`;
}

/** Whether the stored game was played under other rules or another seed than this host gives. */
function isForOtherHost({ rules, seed }: Host, { asked }: Stored, game: Game): boolean {
  const differs = (ours: string, before: string | undefined, games: string): boolean =>
    ours !== (before ?? ours) && ours !== games;
  return (
    differs(describeRules(rules), asked?.rules, describeRules(game.state.rules)) ||
    (seed !== undefined && differs(`${seed}`, asked?.seed, `${game.seed}`))
  );
}

function withError(tab: Tab, code: StorageError['code'], cause: unknown): Tab {
  if (cause instanceof AsyncStorageError) throw cause;
  if (tab.storageError?.code === code) return tab;
  const error = new Error(gameLabels[`storage.${code}`], { cause });
  return { ...tab, storageError: Object.assign(error, { code }) };
}

export function createAutosave(storage: ScopedStorage, host: Host, bests: BestScores): Autosave {
  const entries = createEntries(storage);
  let stored = NOTHING_STORED;
  /** Storage could be read when it was last tried, and held no game of a newer release. */
  let writable = false;
  /** The latest unbroken run of actions. */
  let run: { from?: Game; actions: Action[]; to?: Game } = { actions: [] };

  function takeIn(tab: Tab, before: Stored): Tab {
    const { record: theirs, refusal } = stored;
    const isNews = stored.save !== before.save;
    if (refusal && isNews) tab = withError(tab, writable ? 'unreadable' : 'newer', refusal);
    if (stored.earlier !== before.earlier)
      tab = { ...tab, earlier: join(tab.earlier, stored.earlier) };

    // Where the save is the same, only its clock has changed, which matters only for our own game.
    if (!theirs || (!isNews && theirs.id !== tab.record.id)) return arrange(tab, tab.record);
    if (mayPlay(tab, theirs) && !isForOtherHost(host, stored, theirs.game))
      return reconcile(tab, theirs, stored);
    return arrange(tab, tab.record, theirs);
  }

  return {
    read(tab) {
      const before = stored;
      try {
        stored = entries.read();
      } catch (error) {
        writable = false;
        return withError(tab, 'blocked', error);
      }
      writable = stored.refusal?.code !== 'newer-version';
      if (stored === before) return tab;
      const next = takeIn(tab, before);
      return { ...next, unsaved: next.unsaved || storageLacks(next, stored) };
    },

    write(tab) {
      if (!tab.unsaved || !writable) return tab;
      const { record, earlier } = tab;
      const seed = host.seed === undefined ? stored.asked?.seed : `${host.seed}`;
      const isWhole = run.from === stored.record?.game && run.to === record.game;
      const actions = isWhole ? run.actions : undefined;
      try {
        stored = entries.write(
          record,
          earlier,
          { rules: describeRules(host.rules), seed },
          actions,
        );
        run = { actions: [] };
        bests.write();
        return { ...tab, unsaved: false, changedBy: undefined, storageError: null };
      } catch (error) {
        return withError(tab, 'full', error);
      }
    },

    noteAction(before, action, after) {
      if (run.to !== before || run.actions.length > MOST_ACTIONS)
        run = { from: before, actions: [] };
      run.actions.push(action);
      run.to = after;
    },
  };
}
