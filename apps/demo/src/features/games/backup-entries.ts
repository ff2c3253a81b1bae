import { challengesFormat, storedChallenges } from '../../shared/games/challenges.js';
import { storedStreak } from '../../shared/games/daily.js';
import { isTouched } from '../../shared/games/facts.js';
import { openOwn } from '../../shared/games/own.js';
import { isSeedSealed } from '../../shared/games/seal.js';
import { mergeStreaks, streakFormat } from '../../shared/games/streak.js';
import {
  changeSettings,
  settings,
  settingsFormat,
  storedSettings,
  type Settings,
} from '../../shared/settings.js';
import { storedStatistics } from '../../shared/statistics/counting.js';
import { statisticsFormat } from '../../shared/statistics/format.js';
import { mergeSplits, mergeStatistics } from '../../shared/statistics/merge.js';
import { splitsFormat, storedSplits } from '../../shared/statistics/splits.js';
import type { Statistics } from '../../shared/statistics/statistics.js';
import { decode, encode, type Format } from '../../shared/storage/format.js';
import type { Stored } from '../../shared/storage/stored.js';

export type Restoring = 'done' | 'unreadable' | 'unsaved';

/** A stored value that a backup carries, and how two copies of it become one. */
interface Carried {
  /** Nothing while the value is unset, so that an entry which cannot be read is carried as it is. */
  readonly text: () => string | undefined;
  readonly restore: (text: string) => Restoring;
}

function carry<Value>(
  format: Format<Value>,
  stored: Stored<Value>,
  takeUp: (theirs: Value) => void,
  forFile = (value: Value): Value => value,
): [string, Carried] {
  function text(): string | undefined {
    // From memory, which has what storage had no room for.
    stored.getState().refresh();
    const { value } = stored.getState();
    return value === format.empty ? undefined : encode(format, forFile(value));
  }

  function restore(theirs: string): Restoring {
    const read = decode(format, theirs);
    if ('fault' in read) return 'unreadable';
    takeUp(read.value);
    const { fault } = stored.getState();
    return fault && fault !== 'unreadable' ? 'unsaved' : 'done';
  }

  return [format.key, { text, restore }];
}

/** Takes each setting that is still at its default here, but never swaps the game in hand. */
function takeUpSettings(theirs: Settings): void {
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

export const CARRIED = new Map<string, Carried>([
  carry(settingsFormat, storedSettings, takeUpSettings),
  carry(streakFormat, storedStreak, (theirs) =>
    storedStreak.getState().update((ours) => mergeStreaks(ours, theirs)),
  ),
  carry(splitsFormat, storedSplits, (theirs) =>
    storedSplits.getState().update((ours) => mergeSplits(ours, theirs)),
  ),
  carry(challengesFormat, storedChallenges, (theirs) =>
    storedChallenges.getState().update((ours) => ({ ...theirs, ...ours })),
  ),
  carry(
    statisticsFormat,
    storedStatistics,
    (theirs) => storedStatistics.getState().update((ours) => mergeStatistics(ours, theirs)),
    withoutSealedSaves,
  ),
]);

/** Merges one entry. A best score only rises, and any other plain entry only fills an empty key. */
export function restoreEntry(key: string, text: string): Restoring {
  const carried = CARRIED.get(key);
  if (carried) return carried.restore(text);
  try {
    const ours = localStorage.getItem(key);
    const isBetter = key.includes(':best:v1:') && Number(text) > Number(ours);
    if (ours === null || isBetter) localStorage.setItem(key, text);
    return 'done';
  } catch {
    return 'unsaved';
  }
}
