// Turns all that an old release stored, in the browser or in a backup, into the archive's games.

import { isTouched } from '@2048/core';
import { describe, type ArchivedGame } from '../archive/archived-game.js';
import type { Note } from '../archive/database.js';
import { bestOf, fastest, putAside } from '../archive/join.js';
import { categoryName, categoryOf, MODES, rulesOf, type Category } from '../modes.js';
import { challengeSlot, isChallenge, modeOf } from '../slot-names.js';
import type { Entries, OldValues } from './entries.js';
import { standIn, withoutSave } from './old-results.js';
import { readSave, readSlot, slotsIn } from './old-slots.js';
import { continues, MOST_ON_SEED } from './same-game.js';
import { statisticsFormat, type OldStatistics } from './statistics.js';

/** The games that have been read so far, by slot and seed. */
type Found = Map<string, ArchivedGame[]>;

function onSeed(found: Found, { slot, seed }: { slot: string; seed: string }): ArchivedGame[] {
  const games = found.get(`${slot} ${seed}`) ?? [];
  found.set(`${slot} ${seed}`, games);
  return games;
}

/** Adds a save that may be a copy of a game that has been found. Gives whichever stands. */
function addCopy(found: Found, game: ArchivedGame): ArchivedGame {
  const games = onSeed(found, game);
  const known = games.slice(0, MOST_ON_SEED).find((other) => continues(other, game));
  if (!known) games.push(game);
  return known ?? game;
}

function count(found: Found, old: OldStatistics['games'][number], entries: Entries): void {
  const { seed, score, tile, won, ms, time } = old;
  const rules = { ...rulesOf(old), ...MODES[old.mode].rules };
  const slot = old.slot === 'challenge' ? challengeSlot({ seed, rules, mode: old.mode }) : old.slot;
  const games = onSeed(found, { slot, seed });
  const saved = readSave(slot, old.save, entries);
  const copy = saved && addCopy(found, { ...saved, counted: false, playedAt: time });
  const empty = withoutSave(`counted ${slot} ${seed}`, { ...old, mode: modeOf(slot) });
  if (games.length === 0) games.push({ ...empty, slot, seed, score, tile });

  // Each try at a challenge is a game. Anywhere else, the first on the seed is the latest copy.
  const index = copy && isChallenge(slot) ? games.indexOf(copy) : 0;
  const game = games[index] ?? empty;
  games[index] = {
    ...game,
    counted: true,
    fair: true,
    playedAt: game.playedAt || time,
    clock: game.clock.ms === 0 && ms ? { ms } : game.clock,
    result: bestOf({ score, tile, won, ms }, game.result),
    withoutUndo: bestOf(old.withoutUndo, game.withoutUndo),
  };
}

function standIns(
  games: ArchivedGame[],
  values: OldValues,
  bests: [Category, number][],
): ArchivedGame[] {
  const { statistics, splits } = values;
  const all = [...statistics.older, ...bests.map(([category]) => category), ...games];
  return [...new Map(all.map((each) => [categoryName(each), each]))].flatMap(([name, category]) => {
    const isHere = (other: Category): boolean => categoryName(other) === name;
    const older = statistics.older.find(isHere);
    const [, score = 0] = bests.find(([other]) => isHere(other)) ?? [];
    const here = games.filter(isHere);
    const { runs = [], older: times = {} } = splits[name] ?? {};
    const lost = runs.filter((run) => !here.some((game) => game.splits === run.times));
    const leftovers = {
      ...older,
      best: bestOf(older?.best, { score, tile: 0 }),
      splits: fastest([times, ...lost.map((run) => run.times)]),
    };
    const counted = statistics.games.filter(isHere).map((old) => ({ ...old, result: old }));
    return standIn(category, leftovers, [
      ...counted,
      ...here.filter(({ slot }) => !isChallenge(slot)),
    ]);
  });
}

interface OldStorage {
  readonly entries: Entries;
  readonly values: OldValues;
  /** The games that a backup lists beside its entries. */
  readonly listed?: readonly ArchivedGame[];
  /** The archive has read these slots before, so only the old lists can hold anything new. */
  readonly again?: boolean;
}

export function oldGames({ entries, values, listed = [], again }: OldStorage): ArchivedGame[] {
  const found: Found = new Map();
  const bests: [Category, number][] = [];
  // Where there are statistics, they alone say which games count.
  const hasStatistics = again || values.read.includes(statisticsFormat.key);
  function settle(game: ArchivedGame): ArchivedGame {
    const untimed = (game.clock.ms === 0 && game.moves > 1) || undefined;
    const timed = { ...game, untimed, link: values.links[game.slot] || undefined };
    if (hasStatistics) return { ...timed, counted: false };
    return game.inHand ? timed : putAside(timed);
  }

  for (const slot of new Set([...slotsIn(entries), ...listed.map((game) => game.slot)])) {
    const { record, earlierRecords, best } = readSlot(slot, entries);
    for (const each of [record, ...earlierRecords()]) {
      if (slot === 'loaded' ? !isTouched(each.game) : each.game.length === 0) continue;
      const game = describe(slot, each, each === record);
      onSeed(found, game).push(settle(game));
    }
    const category = categoryOf(record.game.state.rules, modeOf(slot));
    if (category && MODES[category.mode].counts && !isChallenge(slot) && !again)
      bests.push([category, best]);
  }
  for (const game of listed) onSeed(found, game).push(settle(game));
  for (const { slot, save } of values.restored) {
    const game = readSave(slot, save, entries);
    if (game) addCopy(found, settle(game));
  }
  for (const old of values.statistics.games) count(found, old, entries);

  const games = [...found.values()].flat().map((game): ArchivedGame => {
    const run = values.splits[categoryName(game)]?.runs.find(({ seed }) => seed === game.seed);
    const isOwn = run && game.result && !isChallenge(game.slot);
    return isOwn ? { ...game, splits: run.times, untimed: undefined } : game;
  });
  return [...games, ...standIns(games, values, bests)];
}

/** An old streak has days whose games are gone, so it is kept beside the games. */
export function oldNotes({ streak }: OldValues): Note[] {
  const note = (topic: string, key: number): Note => ({
    topic,
    key: `${key}`,
    writtenAt: 0,
    data: true,
  });
  return [...streak.days.map((day) => note('old days', day)), note('old streaks', streak.longest)];
}
