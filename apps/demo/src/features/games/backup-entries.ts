import { isTouched } from '@2048/core';
import { challengesFormat, storedChallenges } from '../../games/challenges.js';
import { isSeedSealed } from '../../games/contest.js';
import { storedStreak } from '../../games/daily.js';
import { openOwn } from '../../games/own.js';
import { mergeStreaks, streakFormat } from '../../games/streak.js';
import {
  changeSettings,
  settings,
  settingsFormat,
  storedSettings,
  type Settings,
} from '../../ui/settings.js';
import { storedStatistics } from '../../games/statistics/counting.js';
import { statisticsFormat } from '../../games/statistics/format.js';
import { mergeSplits, mergeStatistics } from '../../games/statistics/merge.js';
import { splitsFormat, storedSplits } from '../../games/statistics/splits.js';
import type { Statistics } from '../../games/statistics/statistics.js';
import { decode, encode, type Format } from '../../games/format.js';
import type { Stored } from '../../ui/storage/stored.js';

export type RestoreOutcome = 'done' | 'unreadable' | 'unsaved';

/** An unreadable entry is copied aside and then written over, so that fault alone loses nothing. */
export function outcomeOfWrite<Value>(stored: Stored<Value>): RestoreOutcome {
  const { fault } = stored.getState();
  return fault && fault !== 'unreadable' ? 'unsaved' : 'done';
}

/** A stored value whose copy in a backup is merged with the one here. */
interface MergedEntry {
  /** What goes into a backup. If there is none, the backup takes storage's own text, readable or not. */
  readonly text: () => string | undefined;
  readonly restore: (text: string) => RestoreOutcome;
}

function merging<Value>(
  format: Format<Value>,
  stored: Stored<Value>,
  merge: (theirs: Value) => void,
  forFile = (value: Value): Value => value,
): [string, MergedEntry] {
  function text(): string | undefined {
    // The value in memory also has the changes that storage had no room for.
    stored.getState().refresh();
    const { value } = stored.getState();
    return value === format.empty ? undefined : encode(format, forFile(value));
  }

  function restore(theirs: string): RestoreOutcome {
    const read = decode(format, theirs);
    if ('fault' in read) return 'unreadable';
    merge(read.value);
    return outcomeOfWrite(stored);
  }

  return [format.key, { text, restore }];
}

/** Takes each setting that is still at its default here, but never swaps the game in hand. */
function mergeSettings(theirs: Settings): void {
  const ours = settings.getState();
  const { rows, cols, preset, mode } = ours;
  const offered = isTouched(openOwn(ours).getState().game)
    ? { ...theirs, rows, cols, preset, mode }
    : theirs;
  storedSettings.getState().refresh();
  const textOf = (from: Settings, name: string): string => JSON.stringify(Reflect.get(from, name));
  const unset = Object.entries(offered).filter(([name]) =>
    [ours, storedSettings.getState().value].every(
      (here) => textOf(here, name) === textOf(settingsFormat.empty, name),
    ),
  );
  changeSettings(Object.fromEntries(unset));
}

function withoutSealedSaves(statistics: Statistics): Statistics {
  const games = statistics.games.map((game) =>
    game.slot === 'daily' && isSeedSealed(game.seed) ? { ...game, save: '' } : game,
  );
  return { ...statistics, games };
}

export const MERGED_ENTRIES = new Map<string, MergedEntry>([
  merging(settingsFormat, storedSettings, mergeSettings),
  merging(streakFormat, storedStreak, (theirs) =>
    storedStreak.getState().update((ours) => mergeStreaks(ours, theirs)),
  ),
  merging(splitsFormat, storedSplits, (theirs) =>
    storedSplits.getState().update((ours) => mergeSplits(ours, theirs)),
  ),
  merging(challengesFormat, storedChallenges, (theirs) =>
    storedChallenges.getState().update((ours) => ({ ...theirs, ...ours })),
  ),
  merging(
    statisticsFormat,
    storedStatistics,
    (theirs) => storedStatistics.getState().update((ours) => mergeStatistics(ours, theirs)),
    withoutSealedSaves,
  ),
]);

/** Merges one entry. A best score only rises, and any other plain entry only fills an empty key. */
export function restoreEntry(key: string, text: string): RestoreOutcome {
  const entry = MERGED_ENTRIES.get(key);
  if (entry) return entry.restore(text);
  try {
    const ours = localStorage.getItem(key);
    const isBetter = key.includes(':best:v1:') && Number(text) > Number(ours);
    if (ours === null || isBetter) localStorage.setItem(key, text);
    return 'done';
  } catch {
    return 'unsaved';
  }
}
