// Turns all that an old release stored, in the browser or in a backup, into the archive's games.

import { joinRecords } from '@2048/react';
import { describe, isWorthArchiving, type ArchivedGame } from '../archive/archived-game.js';
import type { Note } from '../archive/database.js';
import { bestOf, putAside } from '../archive/join.js';
import { categoryName, categoryOf, MODES, rulesOf } from '../modes.js';
import { categoryNamed, challengeSlot, isChallenge, modeOf } from '../slot-names.js';
import { listsIn, OLD_LISTS, valueIn, type Entries, type OldStatistics } from './old-lists.js';
import { standIns, withoutSave, type Leftover } from './old-results.js';
import { readSave, readSlot, slotsIn } from './old-slots.js';

/** Only a challenge has many games on one seed, and an old release kept eleven. */
export const MOST_ON_SEED = 24;

/** The games that have been read so far, by slot and seed. */
type GamesBySeed = Map<string, ArchivedGame[]>;

function onSeed(
  found: GamesBySeed,
  { slot, seed }: { slot: string; seed: string },
): ArchivedGame[] {
  const games = found.get(`${slot} ${seed}`) ?? [];
  found.set(`${slot} ${seed}`, games);
  return games;
}

/** Old releases gave games no id, so two on one seed are compared by their turns alone. */
export function laterCopy(game: ArchivedGame, other: ArchivedGame): string | undefined {
  const [kept, fork] = joinRecords(game, { ...other, edits: game.edits });
  return fork ? undefined : kept.save;
}

/** Adds a save, unless a game that has been found goes on from it. Gives whichever stands. */
function addCopy(found: GamesBySeed, copy: ArchivedGame): ArchivedGame {
  const games = onSeed(found, copy);
  const known = games.slice(0, MOST_ON_SEED).find((game) => laterCopy(game, copy) === game.save);
  if (!known) games.push(copy);
  return known ?? copy;
}

/** Gives a line of the old statistics to its game, or makes a game of it. */
function count(found: GamesBySeed, old: OldStatistics['games'][number], entries: Entries): void {
  const { seed, score, tile, won, ms, time } = old;
  const rules = { ...rulesOf(old), ...MODES[old.mode].rules };
  const slot = old.slot === 'challenge' ? challengeSlot({ seed, rules, mode: old.mode }) : old.slot;
  const saved = readSave(slot, old.save, entries);
  const copy = saved && addCopy(found, { ...saved, counted: false, playedAt: time });

  // Each try at a challenge is a game. Anywhere else, the first on the seed is the latest copy.
  const games = onSeed(found, { slot, seed });
  const index = copy && isChallenge(slot) ? Math.max(0, games.indexOf(copy)) : 0;
  const empty = withoutSave(`counted ${slot} ${seed}`, { ...old, mode: modeOf(slot) });
  const game = games[index] ?? { ...empty, slot, seed, score, tile };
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

/**
 * `listed` are the games that a backup has beside its entries. With `again`, the archive has read
 * these slots before, so only the old lists can hold anything new.
 */
export function oldGames(entries: Entries, listed: ArchivedGame[], again = false): ArchivedGame[] {
  const statistics = valueIn(entries, OLD_LISTS.statistics);
  const [links, splits] = [valueIn(entries, OLD_LISTS.links), valueIn(entries, OLD_LISTS.splits)];
  const leftovers: Leftover[] = statistics.older.map((row) => ({ ...row, result: row.best }));
  const found: GamesBySeed = new Map();
  // Where there are statistics, they alone say which games count.
  const hasStatistics = again || listsIn(entries).readable.includes(OLD_LISTS.statistics.key);
  function complete(game: ArchivedGame): ArchivedGame {
    const untimed = (game.clock.ms === 0 && game.moves > 1) || undefined;
    const whole = { ...game, untimed, link: links[game.slot] || undefined };
    if (hasStatistics) return { ...whole, counted: false };
    return game.inHand ? whole : putAside(whole);
  }

  for (const slot of new Set([...slotsIn(entries), ...listed.map((game) => game.slot)])) {
    const { record, earlierRecords, best } = readSlot(slot, entries);
    const records = [record, ...earlierRecords()].filter(({ game }) =>
      isWorthArchiving(slot, game),
    );
    for (const game of records.map((each) => describe(slot, each, each === record)))
      onSeed(found, game).push(complete(game));
    const category = categoryOf(record.game.state.rules, modeOf(slot));
    if (category && MODES[category.mode].counts && !isChallenge(slot) && !again)
      leftovers.push({ ...category, result: { score: best, tile: 0 } });
  }
  for (const game of listed) onSeed(found, game).push(complete(game));
  for (const { slot, save } of valueIn(entries, OLD_LISTS.restored)) {
    const game = readSave(slot, save, entries);
    if (game) addCopy(found, complete(game));
  }
  for (const old of statistics.games) count(found, old, entries);

  const games = [...found.values()].flat().map((game): ArchivedGame => {
    const run = splits[categoryName(game)]?.runs.find(({ seed }) => seed === game.seed);
    const isOwn = run && game.result && !isChallenge(game.slot);
    return isOwn ? { ...game, splits: run.times, untimed: undefined } : game;
  });
  const claimed = new Set(games.map((game) => game.splits));
  for (const [name, { runs, older }] of Object.entries(splits))
    for (const times of [older, ...runs.map((run) => run.times)])
      if (!claimed.has(times)) leftovers.push({ ...categoryNamed(name), splits: times });
  const counted = statistics.games.map((old) => ({ ...old, result: old }));
  const own = games.filter(({ slot }) => !isChallenge(slot));
  return [...games, ...standIns(leftovers, [...counted, ...own])];
}

/** An old streak has days whose games are gone, so it is kept beside the games. */
export function oldNotes(entries: Entries): Note[] {
  const { days, longest } = valueIn(entries, OLD_LISTS.streak);
  const notes = days.map((day) => ({ topic: 'old days', key: `${day}` }));
  if (longest > 0) notes.push({ topic: 'old streaks', key: `${longest}` });
  return notes.map((note) => ({ ...note, writtenAt: 0, data: true }));
}
